// `maskStripes` in a fragment shader. It takes derivatives, so call it outside any branch that differs between pixels.
fn maskScreenStripes(value: f32, spacing: f32, share: f32) -> f32 {
  return maskStripes(value, spacing, share, length(vec2f(dpdx(value), dpdy(value))));
}
