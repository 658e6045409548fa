// A `pixel` is how the scene's point changes from one pixel to the next: across (xy) and down (zw).
import { edgeReach } from '../../field/src/paint/coverage.ts';
import { hypot, TINY, type Vec2 } from '../../field/src/scalar.ts';
import { largestStretch } from '../../field/src/transforms/matrix.ts';

/**
 * A pixel's longest width, in the scene's units.
 * @kernel
 * @vector pixel acrossX acrossY downX downY
 */
export function pixelSize(acrossX: number, acrossY: number, downX: number, downY: number): number {
  return Math.max(largestStretch(acrossX, acrossY, downX, downY), TINY);
}

/**
 * How much of the scene's x a pixel spans, and how much of its y.
 * @kernel
 * @vector pixel acrossX acrossY downX downY
 */
export function pixelSpans(acrossX: number, acrossY: number, downX: number, downY: number, out: Vec2): void {
  out[0] = hypot(acrossX, downX);
  out[1] = hypot(acrossY, downY);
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
 * One of four small steps, in pixels: left, right, up or down. None is shorter than `least` in the scene's units, or
 * rounding would drown it.
 * @kernel
 */
export function slopeStep(index: number, size: number, least: number, out: Vec2): void {
  const stride = Math.max(1 / 32, least / size) * (index === 0 || index === 2 ? -1 : 1);
  out[0] = index < 2 ? stride : 0;
  out[1] = index < 2 ? 0 : stride;
}

/**
 * Takes in how a value changed over a step. Of two steps along an axis the steeper counts: the other crossed a crease.
 * @kernel
 * @vector slope slopeX slopeY
 * @vector offset across down
 */
export function steeperSlope(
  slopeX: number,
  slopeY: number,
  across: number,
  down: number,
  change: number,
  out: Vec2,
): void {
  const found = change / (across + down);
  out[0] = across !== 0 && Math.abs(found) > Math.abs(slopeX) ? found : slopeX;
  out[1] = down !== 0 && Math.abs(found) > Math.abs(slopeY) ? found : slopeY;
}

/**
 * From a pixel's centre up the slope until level with its corner, in pixels.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function probeStep(slopeX: number, slopeY: number, out: Vec2): void {
  const reach = Math.max(edgeReach(slopeX, slopeY), TINY);
  const unitX = slopeX / reach;
  const unitY = slopeY / reach;
  const square = Math.max(unitX * unitX + unitY * unitY, TINY);
  out[0] = unitX / square;
  out[1] = unitY / square;
}

/**
 * A slope for each pixel, as a gradient for each of the scene's units.
 * @kernel
 * @vector slope slopeX slopeY
 * @vector pixel acrossX acrossY downX downY
 */
export function sceneGradient(
  slopeX: number,
  slopeY: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
  out: Vec2,
): void {
  const area = acrossX * downY - acrossY * downX;
  out[0] = area === 0 ? 0 : (slopeX * downY - slopeY * acrossY) / area;
  out[1] = area === 0 ? 0 : (slopeY * acrossX - slopeX * downX) / area;
}
