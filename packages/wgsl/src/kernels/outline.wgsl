// The signed distance to the outline whose table starts at `position`. A point that is further outside than `reach`
// gets any value above that, which spares most of the search.
fn outline(x: f32, y: f32, position: f32, reach: f32) -> RESULT {
  let table = u32(position);
  let nodeCount = u32(TABLE[table + NODE_NEXT]);
  if (nodeCount == 0u) {
    return NOTHING;
  }
  let pieces = table + nodeCount * NODE_WORDS;
  let isInside = outlineHolds(x, y, table, pieces);
  let nearest = outlineNearest(x, y, table, pieces, select(reach, FAR, isInside));
  return select(1.0, -1.0, isInside) * FINISH(x, y, PIECE(nearest));
}

// Whether a ray going right crosses the loops an odd number of times.
fn outlineHolds(x: f32, y: f32, table: u32, pieces: u32) -> bool {
  var crossings = 0.0;
  var at = select(pieces, table, x >= TABLE[table]);
  while (at < pieces) {
    let isOnRay = (y >= TABLE[at + 1u]) & (y < TABLE[at + 3u]) & (x < TABLE[at + 2u]);
    let item = TABLE[at + NODE_ITEM];
    at = select(outlinePast(table, at), at + NODE_WORDS, isOnRay);
    if (isOnRay & (item >= 0.0)) {
      let piece = pieces + u32(item) * PIECE_WORDS;
      crossings += TABLE[piece + PIECE_IS_CLOSED] * CROSSING(x, y, PIECE(piece));
    }
  }
  return fract(crossings / 2.0) > 0.0;
}

// Where the nearest piece starts, or any piece if none is within `reach`. It descends once to a piece that is probably
// near, and then runs through the tree in order, past each box that is too far.
fn outlineNearest(x: f32, y: f32, table: u32, pieces: u32, reach: f32) -> u32 {
  let p = vec2f(x, y);
  var nearest = pieces;
  var best = reach;
  var at = table;
  // A reach of a few pieces' length rules out as much as the descent would.
  let size = TABLE[table + 2u] - TABLE[table] + TABLE[table + 3u] - TABLE[table + 1u];
  var gap = select(outlineSquaredGap(at, p), 3e38, reach * TABLE[table + NODE_NEXT] < 8.0 * size);
  while (gap < best * best && TABLE[at + NODE_ITEM] < 0.0) {
    let left = at + NODE_WORDS;
    let right = outlinePast(table, left);
    let gaps = vec2f(outlineSquaredGap(left, p), outlineSquaredGap(right, p));
    at = select(right, left, gaps.x <= gaps.y);
    gap = min(gaps.x, gaps.y);
  }
  if (gap < best * best) {
    nearest = pieces + u32(TABLE[at + NODE_ITEM]) * PIECE_WORDS;
    best = min(best, DISTANCE(x, y, PIECE(nearest)));
  }
  at = table;
  while (at < pieces) {
    let isNear = outlineSquaredGap(at, p) < best * best;
    let item = TABLE[at + NODE_ITEM];
    at = select(outlinePast(table, at), at + NODE_WORDS, isNear);
    if (isNear & (item >= 0.0)) {
      let piece = pieces + u32(item) * PIECE_WORDS;
      let found = DISTANCE(x, y, PIECE(piece));
      nearest = select(nearest, piece, found < best);
      best = min(best, found);
    }
  }
  return nearest;
}

// Where the first node that is not below this one starts.
fn outlinePast(table: u32, at: u32) -> u32 {
  return table + u32(TABLE[at + NODE_NEXT]) * NODE_WORDS;
}

fn outlineSquaredGap(at: u32, p: vec2f) -> f32 {
  let low = vec2f(TABLE[at], TABLE[at + 1u]);
  let high = vec2f(TABLE[at + 2u], TABLE[at + 3u]);
  let gap = max(max(low - p, p - high), vec2f());
  return dot(gap, gap);
}
