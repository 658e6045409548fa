import type { Operator } from '../ir/operators.ts';

/** A WGSL function that gives JavaScript's result where WGSL's own differs or is undefined. */
export interface Polyfill {
  name: string;
  code: string;
}

export const polyfills: Partial<Record<Operator, Polyfill>> = {
  remainder: {
    name: 'safeRemainder',
    code: `// A remainder with the dividend's sign. The built-in divides inexactly, so 6 % 3 may come out as 3.
fn safeRemainder(dividend: f32, divisor: f32) -> f32 {
  let period = abs(divisor);
  let rough = abs(dividend) % period;
  let rest = rough + period * (f32(rough < 0.0) - f32(rough >= period));
  return select(rest, -rest, dividend < 0.0);
}`,
  },
  round: {
    name: 'roundHalfUp',
    code: `// Rounds halves up, where the built-in takes them to the even neighbour.
fn roundHalfUp(value: f32) -> f32 {
  let below = floor(value);
  return select(below, below + 1.0, value - below >= 0.5);
}`,
  },
  pow: {
    name: 'signedPow',
    code: `// A power whose base may be zero or, for a whole exponent, negative.
fn signedPow(base: f32, exponent: f32) -> f32 {
  if (base == 0.0) {
    return f32(exponent == 0.0);
  }
  let magnitude = pow(abs(base), exponent);
  return select(magnitude, -magnitude, base < 0.0 && fract(exponent * 0.5) == 0.5);
}`,
  },
  cbrt: {
    name: 'cubeRoot',
    code: `// The cube root of a value of either sign. One step of Newton's method mends the error of pow.
fn cubeRoot(value: f32) -> f32 {
  if (value == 0.0) {
    return 0.0;
  }
  let guess = sign(value) * pow(abs(value), 1.0 / 3.0);
  return (2.0 * guess + value / (guess * guess)) / 3.0;
}`,
  },
  atan2: {
    name: 'safeAtan2',
    code: `// An atan2 that is defined on the axes and at the origin too.
fn safeAtan2(y: f32, x: f32) -> f32 {
  if (x != 0.0 && y != 0.0) {
    return atan2(y, x);
  }
  let angle = select(select(0.0, ${Math.PI}, bitcast<i32>(x) < 0), ${Math.PI / 2}, y != 0.0);
  return select(angle, -angle, bitcast<i32>(y) < 0);
}`,
  },
  toUint: {
    name: 'wrapToU32',
    code: `// The low 32 bits of a value's whole part, where the built-in conversion saturates.
fn wrapToU32(value: f32) -> u32 {
  let whole = abs(trunc(value));
  let low = u32(whole - floor(whole * 0x1p-32) * 0x1p32);
  return select(low, 0u - low, value < 0.0);
}`,
  },
};

/** Stands in for a power of 2 whose base is too long to write twice. */
export const squared: Polyfill = {
  name: 'squared',
  code: `fn squared(value: f32) -> f32 {
  return value * value;
}`,
};
