// Where operands matter at any distance, each tile keeps the value that its nearest one stays below.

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
fn regionReach(tile: vec2u, group: Group) -> f32 {
  let coded = nearnessAt(tile, group.slot);
  return select(bitcast<f32>(nearness(coded)) + group.resolved.w, ENDLESS, coded == 0u);
}
