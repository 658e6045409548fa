// Reads a blurred group's picture. `blurs` starts with a record for each, and goes on with their cells.

fn blurPair(at: u32) -> vec2u {
  return vec2u(blurs[at], blurs[at + 1u]);
}

// Mixes the four cells about a pixel. A picture has a clear border, and all beyond that is clear too.
fn blurredColor(p: vec2f, blur: f32) -> vec4f {
  let record = u32(blur) * BLUR_WORDS;
  let size = blurPair(record + BLUR_SIZE);
  let place = (p - bitcast<vec2f>(blurPair(record + BLUR_ORIGIN))) / bitcast<vec2f>(blurPair(record + BLUR_CELL));
  if (!all((place >= vec2f()) & (place < vec2f(size) - 1.0))) {
    return vec4f();
  }
  let at = blurs[record + BLUR_START] + u32(place.y) * size.x + u32(place.x);
  let share = fract(place);
  let upper = mix(unpack4x8unorm(blurs[at]), unpack4x8unorm(blurs[at + 1u]), share.x);
  let lower = mix(unpack4x8unorm(blurs[at + size.x]), unpack4x8unorm(blurs[at + size.x + 1u]), share.x);
  return mix(upper, lower, share.y);
}
