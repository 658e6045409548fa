// Lists start on multiples of 32 entries, so the parent level's entries fall into chunks that each belong to
// one tile. A task is one chunk as one child of that tile sees it; `survivors` has a bit for each of its entries.
// Over those bits stand three ranks of tallies, each summing 16 of the rank below, so that any run of chunks can
// be counted in a few reads. That keeps binning parallel and in order, with no barrier.

#import tiles

const TALLY_RANKS = 3u;

struct Task {
  chunk: u32,
  child: u32,
  tile: vec2u,
  parentList: vec2u,
  // The chunk's first entry.
  start: u32,
}

fn childCount() -> u32 {
  return level.fan.x * level.fan.y;
}

fn taskCount(parentEntries: u32) -> u32 {
  return (select(parentEntries, view.leafCount, level.parentTiles == NONE) + 31u) / 32u * childCount();
}

fn task(index: u32) -> Task {
  let chunk = index / childCount();
  let child = index % childCount();
  let start = level.parentEntries + chunk * 32u;
  let owner = select(owners[start / 32u], 0u, level.parentTiles == NONE);
  let parent = vec2u(owner & 0xffffu, owner >> 16u);
  let tile = parent * level.fan + vec2u(child % level.fan.x, child / level.fan.x);
  return Task(chunk, child, tile, parentList(parent), start);
}

// Where in `counters` a rank's tally is, for rank 1 and up.
fn tallyIndex(rank: u32, block: u32, child: u32) -> u32 {
  return level.tallies[rank - 1u] + block * childCount() + child;
}
