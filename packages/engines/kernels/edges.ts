// A `pixel` is how the scene's point changes from one pixel to the next: across (xy) and down (zw).

import { hypot, TINY, type Vec2, type Vec4 } from '../../field/src/scalar.ts';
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
 * Where to take each of nine samples, in pixels from a pixel's centre. The first is a hair off it, and so off any crease
 * there. Four are a `stride` to each side of that. Two are down the slope and up it, and the last two are the search.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function edgeOffset(
  index: number,
  stride: number,
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  out: Vec2,
): void {
  if (index > 6) {
    searchOffset(value, slopeX, slopeY, inward, index === 7 ? -1 : 1, out);
  } else if (index > 4) {
    probeOffset(slopeX, slopeY, index === 5 ? -1 : 1, 0, out);
  } else {
    out[0] = stride * (0.03 + (index === 1 ? 1 : 0) - (index === 2 ? 1 : 0));
    out[1] = stride * (0.02 + (index === 3 ? 1 : 0) - (index === 4 ? 1 : 0));
  }
}

/**
 * Takes in the value at an `edgeOffset`. Of two slopes along an axis the steeper counts, as the other may cross a crease.
 * At the tip of a cone both are too steep, so together they are held to `steepest`.
 * @kernel
 * @vector edge slopeX slopeY inward outward
 */
export function edgeSample(
  index: number,
  stride: number,
  steepest: number,
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  outward: number,
  out: Vec4,
): void {
  // Until its own turn, the third member holds the first sample.
  const found = (index === 1 || index === 3 ? value - inward : inward - value) / stride;
  const across = index > 0 && index < 3 && Math.abs(found) > Math.abs(slopeX) ? found : slopeX;
  const down = index > 2 && index < 5 && Math.abs(found) > Math.abs(slopeY) ? found : slopeY;
  const held = index === 4 ? Math.min(steepest / Math.max(hypot(across, down), TINY), 1) : 1;
  out[0] = held * across;
  out[1] = held * down;
  out[2] = index === 0 || index === 5 ? value : inward;
  out[3] = index === 6 ? value : outward;
}
