// Leaves out of a tile's list the leaves whose discs show that they can't change one pixel.
//
// A union's reach allows for a long chain of blends, which few pixels have. Sifting goes backward through the union,
// and follows the chain that is there. The last leaf matters only below a limit: the reach of what reads the union,
// plus the blend's support. A leaf that stays can pull those before it into play, so it raises the limit by as much as
// it is below it. That is never more than the support, because no blend deepens more than a chamfer does.

#import discs, tiles

// A shorter list is quicker to evaluate than to sift.
const SHORTEST_SIFTED = 5u;

// A bit for each of the 64 entries from `siftedFrom` on. Any after those stay.
var<private> staying: vec2u;
var<private> siftedFrom: u32;

// Returns the first entry that stays.
fn sift(list: vec2u, p: vec2f) -> u32 {
  siftedFrom = list.x;
  staying = vec2u(NONE);
  if (list.y - list.x < SHORTEST_SIFTED) {
    return list.x;
  }
  let end = min(list.y, list.x + 64u);
  let last = entries[end - 1u];
  let owner = leafDisc(last).owner;
  if (last >= SOLID || owner == NONE || operators[owner].role != ROLE_UNION || operators[owner].resolved.z >= ENDLESS) {
    return list.x;
  }
  let support = operators[owner].resolved.y;
  let reach = operators[owner].resolved.z;
  var limit = reach;
  if (end == list.y) {
    limit = min(operators[operators[owner].parent].resolved.z + support, reach);
  }
  for (var cursor = end; cursor > list.x; cursor--) {
    let leaf = entries[cursor - 1u];
    let disc = leafDisc(leaf);
    // The probes are as far out as the pixel's corners.
    let lead = select(ENDLESS, limit - discValues(disc, p, 0.7072).x, disc.owner == owner && leaf < SOLID);
    limit = min(limit + clamp(lead, 0.0, support), reach);
    staying = (staying << vec2u(1u)) | vec2u(u32(lead >= 0.0), staying.x >> 31u);
  }
  // So that a search for the next ends in the word that it starts in.
  staying |= vec2u(0x80000000u);
  return firstStaying(list.x);
}

fn firstStaying(cursor: u32) -> u32 {
  let offset = cursor - siftedFrom;
  return cursor + lowestBit(select(select(staying.x, staying.y, offset >= 32u) >> offset, 1u, offset >= 64u));
}

fn nextEntry(cursor: u32) -> u32 {
  return firstStaying(cursor + 1u);
}
