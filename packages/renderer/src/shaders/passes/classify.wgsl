// Tests each unit of a chunk at the centre of one child tile, and marks the entries that survive.
// Where operands matter at any distance, an earlier run of this pass finds each tile's nearest.

alias RangePoint = vec2f;

// Codes a float so that a lesser one is a greater integer, and a cleared counter is infinitely far.
// Applied to its own result, it gives the float's bits back.
fn nearness(bits: u32) -> u32 {
  return select(bits ^ 0x7fffffffu, bits, bits >= 0x80000000u);
}

@compute @workgroup_size(WORKGROUP)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) workgroups: vec3u) {
  let count = taskCount(atomicLoad(&counters[level.parentFilled]));
  for (var index = id.x; index < count; index += workgroups.x * WORKGROUP) {
    let task = task(index);
    var bits = 0u;
    if (all(task.tile < level.grid)) {
      bits = classify(task);
    }
    if (level.findsNearest == 0u) {
      survivors[index] = bits;
      for (var rank = 1u; rank <= TALLY_RANKS && bits != 0u; rank++) {
        atomicAdd(&counters[tallyIndex(rank, task.chunk >> (4u * rank), task.child)], countOneBits(bits));
      }
    }
  }
}

fn classify(task: Task) -> u32 {
  let stop = min(task.start + 32u, task.parentList.y);
  if (task.start >= stop) {
    return 0u;
  }
  // A unit may have begun in the chunk before.
  var cursor = task.start;
  let unitFirst = groups[leafParent(entries[cursor])].unitFirst;
  while (cursor > task.parentList.x && entries[cursor - 1u] >= unitFirst) {
    cursor--;
  }

  let center = tileCenter(task.tile);
  let slots = level.nearest + (tileIndex(task.tile) - level.tiles) * view.slotCount;
  var slot = NONE;
  var nearest = 0u;
  var bits = 0u;
  while (cursor < stop) {
    let first = cursor;
    let unit = walkRanges(&cursor, task.parentList.y, center, true);
    let group = groups[unit.owner];
    let isPinned = entries[first] >= group.keepFirst && entries[first] < group.keepEnd;
    let slack = unit.sample.slack;
    var survives = isPinned || unit.sample.value - slack <= group.resolved.z;

    // The base of a subtraction is not one of the cutters that compete to be nearest.
    if (group.slot != NONE && !(isPinned && group.role == ROLE_SUBTRACT)) {
      if (group.slot != slot) {
        slot = group.slot;
        nearest = atomicLoad(&counters[slots + slot]);
      }
      let value = select(unit.sample.value, -unit.sample.value, group.role == ROLE_INTERSECT);
      if (level.findsNearest != 0u) {
        let candidate = nearness(bitcast<u32>(value + slack));
        if (candidate > nearest) {
          nearest = candidate;
          atomicMax(&counters[slots + slot], candidate);
        }
      } else if (!isPinned && value - slack > bitcast<f32>(nearness(nearest)) + group.resolved.w) {
        survives = false;
      }
    }
    if (survives) {
      let low = max(first, task.start);
      bits = insertBits(bits, 0xffffffffu, low - task.start, min(cursor, stop) - low);
    }
  }
  return bits;
}
