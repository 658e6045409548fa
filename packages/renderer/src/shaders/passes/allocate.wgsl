// Gives each tile room for the entries that survived. A tile that finds no room shares its parent's list,
// which is longer but draws the same.

#import count, tiles

fn counter(index: u32) -> u32 {
  return atomicLoad(&counters[index]);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let tile = id.xy;
  let isInGrid = all(tile < level.grid);
  var list = select(vec2u(), parentList(tile / level.fan), isInGrid);
  var count = 0u;
  // A list that the parent itself shares has no chunks at the parent's level.
  if (list.x < list.y && list.x >= level.parentEntries) {
    let child = tile % level.fan;
    let chunks = (list - level.parentEntries + vec2u(0u, 31u)) / 32u;
    count = countSurvivors(chunks.x, chunks.y, child.y * level.fan.x + child.x);
    list = select(list, vec2u(), count == 0u);
  }
  let room = select((count + 31u) & ~31u, count, level.isFinest != 0u);
  // Every thread asks, if only for nothing. A driver can then add a whole wave's requests up, and ask once.
  let offset = atomicAdd(&counters[level.asked], room);
  if (count > 0u && offset + room <= level.capacity) {
    list = level.entries + offset + vec2u(0u, count);
    if (level.isFinest == 0u) {
      atomicMax(&counters[level.filled], offset + room);
    }
  }
  if (isInGrid) {
    tiles[tileIndex(tile)] = list;
  }
}
