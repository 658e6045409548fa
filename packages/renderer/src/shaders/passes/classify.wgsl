// The first step of binning, which gives each tile the part of its parent's list that can reach it. A *unit* is an
// operand of a long list, small enough to keep or drop whole. Each thread takes 32 entries of the parent's list, tests
// their units at the centre of one child tile, and marks those that survive. Where operands matter at any distance, an
// earlier run of this pass finds each tile's nearest.

#import chunks, discs, leaves, nearest, ranges, tiles, walk(Range)

alias RangePoint = vec2f;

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
  let unitFirst = operators[leafParent(entries[cursor])].unitFirst;
  while (cursor > task.parentList.x && entries[cursor - 1u] >= unitFirst) {
    cursor--;
  }

  var bits = 0u;
  while (cursor < stop) {
    let first = cursor;
    bits |= testDiscs(&cursor, stop, task.tile);
    if (cursor == first && testUnit(&cursor, task.parentList.y, task.tile)) {
      let low = max(first, task.start);
      bits = insertBits(bits, 0xffffffffu, low - task.start, min(cursor, stop) - low);
    }
  }
  return bits;
}

fn testUnit(cursor: ptr<function, u32>, end: u32, tile: vec2u) -> bool {
  let leaf = entries[*cursor];
  let unit = walkRanges(cursor, end, tileCenter(tile), true);
  let op = operators[unit.owner];
  let isPinned = leaf >= op.keepFirst && leaf < op.keepEnd;
  let margin = unit.sample.margin;
  // The base of a subtraction is not one of the cutters that compete to be nearest.
  if (op.slot != NONE && !(isPinned && op.role == ROLE_SUBTRACT)) {
    let value = op.operandSign * unit.sample.value;
    if (level.findsNearest != 0u) {
      offerNearest(tile, op.slot, value + margin);
    } else if (!isPinned && value - margin > regionReach(tile, op)) {
      return false;
    }
  }
  // A pass with no known slope has no reach, but is still empty above some value.
  let isWholePass = HAS_INTERVALS && op.role == ROLE_LAYER && (op.flags & FLAG_DISTANCE) == 0u;
  return isPinned || unit.sample.value - margin <= select(op.resolved.z, op.resolved.x, isWholePass);
}

// Tests one operator's leaves by their discs alone, and gives their bits. It stops at a leaf that has no disc, or that
// is in reach and so large that its kernel may well know better.
fn testDiscs(cursor: ptr<function, u32>, stop: u32, tile: vec2u) -> u32 {
  let owner = leafDisc(entries[*cursor]).owner;
  if (owner == NONE) {
    return 0u;
  }
  let op = operators[owner];
  var reach = op.resolved.z;
  var largest = f32(level.tileSize) * view.pixel + reach / 2.0;
  if (op.slot != NONE) {
    reach = min(reach, regionReach(tile, op));
    largest = f32(level.tileSize) * view.pixel / 4.0;
  }
  let center = tileCenter(tile);
  var nearest = ENDLESS;
  var bits = 0u;
  var at = *cursor;
  for (; at < stop; at++) {
    let disc = leafDisc(entries[at]);
    let values = discValues(disc, center, tileRadius());
    if (disc.owner != owner || (values.x <= reach && disc.radius > largest)) {
      break;
    }
    nearest = min(nearest, values.y);
    // Chunks start on multiples of 32.
    bits |= u32(values.x <= reach) << (at % 32u);
  }
  if (op.slot != NONE && level.findsNearest != 0u) {
    offerNearest(tile, op.slot, nearest);
  }
  *cursor = at;
  return bits;
}
