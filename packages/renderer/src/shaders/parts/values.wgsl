// Reads paint's numbers.

fn pairAt(at: u32) -> vec2f {
  return vec2f(values[at], values[at + 1u]);
}

fn quadAt(at: u32) -> vec4f {
  return vec4f(pairAt(at), pairAt(at + 2u));
}

fn flatColor(paint: u32) -> vec4f {
  let color = quadAt(paint + PAINT_COLOR);
  return vec4f(color.rgb, 1.0) * color.a;
}
