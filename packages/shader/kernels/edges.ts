// A `pixel` is how the scene's point changes from one pixel to the next: across (xy) and down (zw).

import { FAR, TINY, type Vec2, type Vec3 } from '../../field/src/scalar.ts';
import { largestStretch } from '../../field/src/transforms/matrix.ts';
import { probeOffset, searchOffset } from '../../scene/kernels/probes.ts';

/**
 * A pixel's longest width, in the scene's units.
 * @kernel
 * @vector pixel acrossX acrossY downX downY
 */
export function pixelSize(acrossX: number, acrossY: number, downX: number, downY: number): number {
  return Math.max(largestStretch(acrossX, acrossY, downX, downY), TINY);
}

/**
 * The point that is some pixels across and down from another.
 * @kernel
 * @vector p x y
 * @vector pixel acrossX acrossY downX downY
 * @vector offset across down
 */
export function pixelsAway(
  x: number,
  y: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
  across: number,
  down: number,
  out: Vec2,
): void {
  out[0] = x + across * acrossX + down * downX;
  out[1] = y + across * acrossY + down * downY;
}

/**
 * A gradient as the change from one pixel to the next, across and down. One that is not finite counts as 0.
 * @kernel
 * @vector gradient x y
 * @vector pixel acrossX acrossY downX downY
 */
export function pixelSlope(
  x: number,
  y: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
  out: Vec2,
): void {
  const hasSlope = Math.abs(x) + Math.abs(y) < FAR;
  out[0] = hasSlope ? x * acrossX + y * acrossY : 0;
  out[1] = hasSlope ? x * downX + y * downY : 0;
}

/**
 * Where to take each of four samples, in pixels from a pixel's centre: down the slope, up it, and the two of the search.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function edgeOffset(
  index: number,
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  out: Vec2,
): void {
  if (index < 2) probeOffset(slopeX, slopeY, 2 * index - 1, 0, out);
  else searchOffset(value, slopeX, slopeY, inward, 2 * index - 5, out);
}

/**
 * The lower of two values, with its gradient.
 * @kernel
 * @vector a value x y
 * @vector b otherValue otherX otherY
 */
export function lowerDual(
  value: number,
  x: number,
  y: number,
  otherValue: number,
  otherX: number,
  otherY: number,
  out: Vec3,
): void {
  out[0] = Math.min(value, otherValue);
  out[1] = otherValue < value ? otherX : x;
  out[2] = otherValue < value ? otherY : y;
}
