// Runs a formula from its tape in `columns`. A tape starts with how many taps it reads, and how many words follow. An
// instruction is its operation, the register to write, and how many words follow: the registers to read, and then two
// for each constant.
//
// This is a template, imported with the type of a value, as in `tape(vec2f)`. The importer defines `tapeTap` and `operate`.

#import leaves

var<private> registers: array<$Type, TAPE_REGISTERS>;

fn tapeArgument(leaf: u32, index: u32) -> f32 {
  return leafFloats(leaf, 3u + index / 4u)[index % 4u];
}

fn tapeInput(at: u32) -> $Type {
  return registers[u32(columns[at])];
}

// One of the leaf's arguments, or else −1 and a literal.
fn tapeConstant(leaf: u32, at: u32) -> f32 {
  if (columns[at] < 0.0) {
    return columns[at + 1u];
  }
  return tapeArgument(leaf, u32(columns[at]));
}

fn runTape(leaf: u32, x: $Type, y: $Type, point: u32) -> $Type {
  let start = u32(tapeArgument(leaf, 0u));
  registers[0] = x;
  registers[1] = y;
  for (var tap = 0u; tap < u32(columns[start]); tap++) {
    registers[2u + tap] = tapeTap(tapeArgument(leaf, 1u + tap), point);
  }
  let end = start + 2u + u32(columns[start + 1u]);
  var result: $Type;
  for (var at = start + 2u; at < end; at += 3u + u32(columns[at + 2u])) {
    // Intervals hold only for values within ±FAR.
    result = clamp(operate(u32(columns[at]), leaf, at + 3u), $Type(-FAR), $Type(FAR));
    registers[u32(columns[at + 1u])] = result;
  }
  return result;
}
