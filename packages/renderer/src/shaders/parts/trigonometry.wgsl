// WGSL lets `sin` and `cos` be off by 2^-11, and some drivers are, which shows as a step in a large star's outline.
// These hide the built-ins with Taylor series that are good to an f32's last digits.

// The sine of `angle + phase * π`, for a phase of 0 or ½.
fn sine(angle: f32, phase: f32) -> f32 {
  let halfTurns = round(angle * 0.31830988618 + phase);
  let removed = halfTurns - phase;
  // π in two parts, the first so short that its multiples are exact.
  let x = fma(removed, -9.67653589793e-4, fma(removed, -3.140625, angle));
  let square = x * x;
  let tail = 1.0 / 5040.0 - square * (1.0 / 362880.0 - square * (1.0 / 39916800.0));
  let series = x - x * square * (1.0 / 6.0 - square * (1.0 / 120.0 - square * tail));
  return select(series, -series, fract(halfTurns * 0.5) != 0.0);
}

fn sin(angle: f32) -> f32 {
  return sine(angle, 0.0);
}

fn cos(angle: f32) -> f32 {
  return sine(angle, 0.5);
}
