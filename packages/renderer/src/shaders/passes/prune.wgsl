// Evaluates a tile's whole list at its centre, and leaves out each operand that can't change its blend anywhere
// in the tile (Barbier et al., "Lipschitz Pruning", 2025). A tile's own list shrinks in place; one that it
// shares is pruned into the tile's spare slot, if the result fits.

#import discs, operators, ranges, tiles, walk(Sample)
#import isNeedless

// A range, and where its leaves start in the pruned list.
struct Sample {
  range: Range,
  start: u32,
}

var<private> written: u32;
var<private> limit: u32;
var<private> hasOverflowed: bool;

fn write(entry: u32) {
  if (written < limit) {
    entries[written] = entry;
  }
  written++;
}

// Moves the entries from `start` on down to `destination`.
fn moveDown(start: u32, destination: u32) {
  let end = written;
  hasOverflowed |= end > limit;
  written = destination;
  for (var index = start; index < min(end, limit); index++) {
    write(entries[index]);
  }
}

alias SamplePoint = vec2f;

fn leafSample(leaf: u32, p: vec2f) -> Sample {
  write(leaf);
  return Sample(leafRange(leaf, p), written - 1u);
}

// Whether a blend equals its operand `other` throughout the tile.
fn mayDrop(op: Operator, operand: Range, other: Range, isLeft: bool) -> bool {
  if (!mayIgnore(op, isLeft)) {
    return false;
  }
  return isNeedless(
    operand.value, operand.margin, other.value, other.margin,
    op.operandSign, op.resultSign, op.resolved.y, op.resolved.z,
  );
}

fn joinSamples(op: Operator, earlier: Sample, later: Sample) -> Sample {
  if (mayDrop(op, later.range, earlier.range, isSwapped(op))) {
    written = later.start;
    return earlier;
  }
  if (mayDrop(op, earlier.range, later.range, !isSwapped(op))) {
    moveDown(later.start, earlier.start);
    return Sample(later.range, earlier.start);
  }
  return Sample(joinRanges(op, earlier.range, later.range), earlier.start);
}

fn modifySample(op: Operator, sample: Sample) -> Sample {
  return Sample(modifyRange(op, sample.range), sample.start);
}

// Drops a pass that misses the tile, and marks one that needs no shapes there.
fn pruneLayer(layer: u32, sample: Sample, listStart: u32) {
  let flags = operators[layer].flags;
  let limits = operators[layer].resolved.xy;
  let range = sample.range;
  let needsNoLeaves = (flags & select(FLAG_FLAT, FLAG_FLAT | FLAG_READS_TAPS, HAS_FEEDS)) == FLAG_FLAT;
  // A pass whose group is squashed flat is empty above any value.
  if (limits.x == -ENDLESS || ((flags & FLAG_DISTANCE) == 0u && range.value > limits.x + range.margin)) {
    written = sample.start;
  } else if (needsNoLeaves && range.value < limits.y - range.margin && level.isFinest != 0u) {
    let paint = operators[layer].input;
    let isBare = operators[layer].secondInput == 0u && operators[layer].group == NONE;
    let isOpaque = isBare && values[paint + PAINT_COLOR + 3u] * values[paint + PAINT_OPACITY] == 1.0;
    written = select(sample.start, listStart, isOpaque);
    write(SOLID | layer);
  }
}

// Whether binning seems to have left a crowd of shapes far smaller than a tile. They differ by less than a tile's margin, so pruning would keep them.
fn isCrowdOfSpecks(list: vec2u) -> bool {
  let first = leafDisc(entries[list.x]);
  let last = leafDisc(entries[list.y - 1u]);
  let isCrowd = list.y - list.x > 16u && first.owner == last.owner && last.owner != NONE;
  let isTiny = max(first.radius, last.radius) < tileRadius() * view.pixel / 2.0;
  return level.isBinned != 0u && isCrowd && isTiny && operators[last.owner].resolved.z < ENDLESS;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let tile = id.xy;
  if (any(tile >= level.grid)) {
    return;
  }
  let index = tileIndex(tile);
  var list = tiles[index];
  if (level.isBinned == 0u) {
    list = parentList(tile / level.fan);
  }
  let isOwn = list.x >= level.entries;
  if (list.x < list.y && list.y - list.x <= level.longestPruned && (isOwn || level.spareSize > 0u) && !isCrowdOfSpecks(list)) {
    let start = select(level.spare + (index - level.tiles) * level.spareSize, list.x, isOwn);
    limit = select(start + level.spareSize, list.y, isOwn);
    written = start;
    for (var cursor = list.x; cursor < list.y;) {
      let layer = walkSamples(&cursor, list.y, tileCenter(tile), false);
      pruneLayer(layer.owner, layer.sample, start);
    }
    if (written <= limit && !hasOverflowed) {
      list = vec2u(start, written);
    }
  }
  tiles[index] = list;
}
