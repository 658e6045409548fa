// Copies the entries that survived to their places in the child tiles' lists.

#import chunks, count, tiles

fn counter(index: u32) -> u32 {
  return counters[index];
}

@compute @workgroup_size(WORKGROUP)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) workgroups: vec3u) {
  let count = taskCount(counters[level.parentFilled]);
  for (var index = id.x; index < count; index += workgroups.x * WORKGROUP) {
    let bits = survivors[index];
    if (bits != 0u) {
      scatter(task(index), bits);
    }
  }
}

fn scatter(task: Task, survivorBits: u32) {
  let start = tiles[tileIndex(task.tile)].x;
  if (start < level.entries) {
    return;
  }
  var place = start + countSurvivors((task.parentList.x - level.parentEntries) / 32u, task.chunk, task.child);
  for (var bits = survivorBits; bits != 0u; bits &= bits - 1u) {
    entries[place] = entries[task.start + lowestBit(bits)];
    if (level.isFinest == 0u && place % 32u == 0u) {
      owners[place / 32u] = task.tile.x | (task.tile.y << 16u);
    }
    place++;
  }
}
