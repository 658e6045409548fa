// Gradients under any `pixel`, which is how a step right (xy) and down (zw) moves a point. In a group that is scaled
// unevenly a pixel is longer one way, and a crisp stop must fade over its width across that stop.
import { gradientConic, gradientLinear, gradientRadial } from '../../field/src/paint/gradients.ts';
import { hypot, TINY, type Vec2 } from '../../field/src/scalar.ts';

/**
 * A pixel's width along a direction of any length.
 * @vector direction x y
 * @vector pixel acrossX acrossY downX downY
 */
function pixelAlong(
  x: number,
  y: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
): number {
  const length = Math.max(hypot(x, y), TINY);
  return hypot((x / length) * acrossX + (y / length) * acrossY, (x / length) * downX + (y / length) * downY);
}

/**
 * @kernel
 * @vector p x y
 * @vector axis axisX axisY
 * @vector pixel acrossX acrossY downX downY
 */
export function linearPosition(
  x: number,
  y: number,
  axisX: number,
  axisY: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
  out: Vec2,
): void {
  // An axis of no length has no direction, and any will do.
  const pixel = pixelAlong(axisX === 0 && axisY === 0 ? 1 : axisX, axisY, acrossX, acrossY, downX, downY);
  gradientLinear(x, y, axisX, axisY, pixel, out);
}

/**
 * @kernel
 * @vector p x y
 * @vector radii radiusX radiusY
 * @vector axis axisX axisY
 * @vector focus focusX focusY
 * @vector pixel acrossX acrossY downX downY
 */
export function radialPosition(
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  axisX: number,
  axisY: number,
  focusX: number,
  focusY: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
  out: Vec2,
): void {
  const pixel = pixelAlong(x === 0 && y === 0 ? 1 : x, y, acrossX, acrossY, downX, downY);
  gradientRadial(x, y, radiusX, radiusY, axisX, axisY, focusX, focusY, pixel, out);
}

/**
 * @kernel
 * @vector p x y
 * @vector pixel acrossX acrossY downX downY
 */
export function conicPosition(
  x: number,
  y: number,
  start: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
  out: Vec2,
): void {
  gradientConic(x, y, start, pixelAlong(x === 0 && y === 0 ? 1 : -y, x, acrossX, acrossY, downX, downY), out);
}
