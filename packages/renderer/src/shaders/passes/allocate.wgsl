// Gives each tile room for the entries that survived. A tile that finds no room shares its parent's list,
// which is longer but draws the same.

fn counter(index: u32) -> u32 {
  return atomicLoad(&counters[index]);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let tile = id.xy;
  if (any(tile >= level.grid)) {
    return;
  }
  var list = parentList(tile / level.fan);
  // A list that the parent itself shares has no chunks at the parent's level.
  if (list.x < list.y && list.x >= level.parentEntries) {
    let child = tile % level.fan;
    let chunks = (list - level.parentEntries + vec2u(0u, 31u)) / 32u;
    let count = countSurvivors(chunks.x, chunks.y, child.y * level.fan.x + child.x);
    if (count == 0u) {
      list = vec2u();
    } else {
      let room = select((count + 31u) & ~31u, count, level.isFinest != 0u);
      let offset = atomicAdd(&counters[level.asked], room);
      if (offset + room <= level.capacity) {
        list = level.entries + offset + vec2u(0u, count);
        if (level.isFinest == 0u) {
          atomicMax(&counters[level.filled], offset + room);
        }
      }
    }
  }
  tiles[tileIndex(tile)] = list;
}
