// Where WGSL and JavaScript differ. Every kernel here takes two numbers.
import { nudgedTwice, GOLDEN as RATIO } from './elsewhere.ts';

type Vec4 = [number, number, number, number];

/** @kernel */
export function remainder(a: number, b: number): number {
  return a % b;
}

/** @kernel */
export function roundings(a: number, b: number, out: Vec4): void {
  out[0] = Math.round(a);
  out[1] = Math.trunc(a) + 10 * Math.sign(b);
  out[2] = Math.ceil(a);
  out[3] = Math.floor(a);
}

/** @kernel */
export function power(a: number, b: number): number {
  return a ** b;
}

/** @kernel */
export function fixedPowers(a: number, b: number, out: Vec4): void {
  out[0] = 1 / (1 + a ** 2) - b ** 3;
  out[1] = (a - b) ** 2 + (a + b) ** 5;
  out[2] = 2 ** a + Math.abs(b) ** 0.5;
  out[3] = Math.cbrt(a * b) + a ** 0;
}

/** @kernel */
export function angle(a: number, b: number): number {
  return Math.atan2(a, b);
}

/** @kernel */
export function untakenSide(a: number, b: number): number {
  const ratio = b !== 0 ? a / b : 7;
  return ratio + (a > 0 ? Math.log(a) : -1) + (b >= 0 ? Math.sqrt(b) : 0);
}

/** @kernel */
export function precedence(a: number, b: number, out: Vec4): void {
  const either = (a < b && b > 1) || !(a < 0 || b > a);
  const same = a < 0 === b > 0;
  out[0] = a - (b - a) - -(-a) + -(a + b) * -2;
  out[1] = a / (3 * (b * b + 1)) / (2 / 3);
  out[2] = (either ? a < b : a > 2 * b) ? 1 : same ? 2 : 3;
  out[3] = Math.min(a, b, 1) + Math.max(a, b, -a, 0.5) + Math.hypot(a, b, 2);
}

/** @kernel */
export function reservedNames(target: number, length: number): number {
  const fn = Math.hypot(target, length);
  const select = fn > 2 ? target : length;
  const größe = select * 2;
  const $ = größe + 1;
  const __twice = $ * 2;
  const length_ = __twice + length;
  const PI = 3;
  const roundHalfUp = Math.round(target);
  return length_ + PI * Math.PI + roundHalfUp;
}

/**
 * @kernel
 * @vector p a b
 */
export function assignedParameters(a: number, b: number): number {
  a = Math.abs(a) - b;
  b *= a - 1;
  b -= a - b;
  return Math.hypot(b, a) + a;
}

function nudge(value: number): number {
  return value - 1;
}

/** @kernel */
export function otherFiles(a: number, b: number): number {
  return nudgedTwice(a) * RATIO + nudge(b) * Math.SQRT2;
}

/** @kernel */
export function shadowing(a: number, b: number): number {
  let total = a;
  if (a > b) {
    const a = b * 3;
    total += a;
  } else if (a === b) {
    total--;
  } else {
    const b = total * total;
    total = b;
  }
  return total + a * b;
}

/** Not the built-in of this name. */
function clamp(value: number, low: number, high: number): number {
  return Math.max(Math.min(value, high), low) + 1;
}

/** @kernel */
export function step(a: number, b: number): number {
  return clamp(a, 0, 1) * b;
}
