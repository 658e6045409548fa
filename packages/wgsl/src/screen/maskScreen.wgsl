// `maskCrisp` in a fragment shader. It takes derivatives, so call it outside any branch that differs between pixels.
fn maskScreen(value: f32) -> f32 {
  return maskCrisp(value, length(vec2f(dpdx(value), dpdy(value))));
}
