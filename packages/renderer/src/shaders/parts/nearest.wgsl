// Where values matter at any distance, as in `sample`, no operand is out of reach. So each tile first finds a value
// that its nearest operand stays below, by an atomic maximum, and then drops the operands that are well above that.

#import tiles

// Codes a float so that a lesser one is a greater integer, and a cleared counter is infinitely far.
// Applied to its own result, it gives the float's bits back.
fn nearness(bits: u32) -> u32 {
  return select(bits ^ 0x7fffffffu, bits, bits >= 0x80000000u);
}

// The counter last read, and what it held.
var<private> known = vec2u(NONE, 0u);

fn nearnessAt(tile: vec2u, slot: u32) -> u32 {
  let index = level.nearest + (tileIndex(tile) - level.tiles) * view.slotCount + slot;
  if (index != known.x) {
    known = vec2u(index, atomicLoad(&counters[index]));
  }
  return known.y;
}

fn offerNearest(tile: vec2u, slot: u32, value: f32) {
  let candidate = nearness(bitcast<u32>(value));
  if (candidate > nearnessAt(tile, slot)) {
    known.y = candidate;
    atomicMax(&counters[known.x], candidate);
  }
}

// The value above which an operand is too far from the nearest to matter.
fn regionReach(tile: vec2u, op: Operator) -> f32 {
  let coded = nearnessAt(tile, op.slot);
  return select(bitcast<f32>(nearness(coded)) + op.resolved.w, ENDLESS, coded == 0u);
}
