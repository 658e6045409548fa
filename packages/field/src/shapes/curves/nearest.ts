// What the curves share: each searches for its nearest point, holds that point still, and measures from it.
import { hypot, TINY, type Vec2 } from '../../scalar.ts';

/** A search ends at a step this small. Newton's method then has about twice as many digits. */
export const SETTLED = 1e-6;

/** More than f32 leaves a nearest point out of place, as a share of the curve's velocity. */
export const FOOT_TOLERANCE = 1e-5;

/** 2⁶⁰. A power of two costs no digits, and this one leaves room in an f32 for any length. */
const GRAINS = 0x1000_0000_0000_0000;

/**
 * The same number to 18 places, with a derivative of zero. Sliding a nearest point doesn't change the distance
 * to first order, so holding it gives the true gradient, whatever steps the search took.
 */
export function held(value: number): number {
  return Math.trunc(value * GRAINS) / GRAINS;
}

/**
 * The length of an offset from a curve's nearest point: positive to the left of its velocity, on screen.
 * Within `tolerance`, what runs along the curve is rounding. Leaving it out keeps the gradient true on the curve itself.
 * @vector offset offsetX offsetY
 * @vector velocity velocityX velocityY
 */
export function besideCurve(
  offsetX: number,
  offsetY: number,
  velocityX: number,
  velocityY: number,
  tolerance: number,
): number {
  const along = offsetX * velocityX + offsetY * velocityY;
  const across = offsetX * velocityY - offsetY * velocityX;
  const speedSquared = velocityX * velocityX + velocityY * velocityY;
  if (speedSquared > TINY && Math.abs(along) <= tolerance * speedSquared)
    return across / Math.sqrt(speedSquared);
  return (across < 0 ? -1 : 1) * hypot(offsetX, offsetY);
}

/** Newton's step toward the root of a rising function, or the middle of the bracket if that step would leave it. */
export function bracketedStep(at: number, value: number, slope: number, low: number, high: number): number {
  const next = at - value / Math.max(slope, TINY);
  return slope > 0 && next >= low && next <= high ? next : (low + high) / 2;
}

/**
 * Where `square·t² + 2·halfLinear·t + constant` is negative, for `square` ≥ 0.
 * If it never is, both ends are at its lowest point.
 */
export function dipOf(square: number, halfLinear: number, constant: number, out: Vec2): void {
  const divisor = Math.max(square, 1e-12 * (Math.abs(halfLinear) + Math.abs(constant)), TINY);
  const middle = -halfLinear / divisor;
  const reach = Math.sqrt(Math.max(0, middle * middle - constant / divisor));
  out[0] = middle - reach;
  out[1] = middle + reach;
}
