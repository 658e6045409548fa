// Reads paint's numbers where some vary across the picture. `numbers.ts` writes `SLOT_QUADS`, `SLOT_MARK` and `runPaintCode`.

#import groups

var<private> slots: array<vec4f, SLOT_QUADS>;

fn paintNumber(at: u32) -> f32 {
  let number = values[at];
  if (number < SLOT_MARK) {
    return number;
  }
  let slot = u32(number * (1.0 / SLOT_MARK)) - 1u;
  return slots[slot >> 2u][slot & 3u];
}

// What one entry of a pass's list gives, and where the next entry stands.
struct Quad {
  numbers: vec4f,
  next: u32,
}

fn fillSlots(paint: u32, p: vec2f, frame: u32) {
  let offset = u32(values[paint + PAINT_VARYING]);
  if (offset == 0u) {
    return;
  }
  let step = frames[frame].step;
  let point = placePaint(p, frames[frame], vec2f());
  var at = paint + offset;
  for (var index = 0u; values[at] != 0.0; index++) {
    let quad = runPaintCode(u32(values[at]), at + 1u, vec3f(point.x, step.xz), vec3f(point.y, step.yw));
    slots[index] = quad.numbers;
    at = quad.next;
  }
}
