import { mix } from '../../scalar.ts';
import { shape } from '../shape.ts';
import { nearestOnCubic } from './cubic-search.ts';
import { besideCurve, FOOT_TOLERANCE } from './nearest.ts';
import { quadraticAt } from './quadratic-search.ts';

/**
 * A cubic Bézier curve: the distance to its nearest point. It may loop, have a cusp, or collapse to a line or a point.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector control1 control1X control1Y
 * @vector control2 control2X control2Y
 * @vector end endX endY
 */
export function sdCubic(
  x: number,
  y: number,
  startX: number,
  startY: number,
  control1X: number,
  control1Y: number,
  control2X: number,
  control2Y: number,
  endX: number,
  endY: number,
): number {
  const leadX = control1X - startX;
  const leadY = control1Y - startY;
  const middleX = control2X - control1X;
  const middleY = control2Y - control1Y;
  const trailX = endX - control2X;
  const trailY = endY - control2Y;
  const jerkX = 6 * (trailX - middleX - (middleX - leadX));
  const jerkY = 6 * (trailY - middleY - (middleY - leadY));
  const t = nearestOnCubic(
    startX - x,
    startY - y,
    3 * leadX,
    3 * leadY,
    6 * (middleX - leadX),
    6 * (middleY - leadY),
    jerkX,
    jerkY,
  );

  let headingX = quadraticAt(leadX, middleX, trailX, t);
  let headingY = quadraticAt(leadY, middleY, trailY, t);
  let tolerance = t > 0 && t < 1 ? 3 * FOOT_TOLERANCE : 0;
  if (headingX === 0 && headingY === 0) {
    // From rest, the curve moves along its acceleration, or failing that along its jerk.
    const turnX = mix(middleX - leadX, trailX - middleX, t);
    const turnY = mix(middleY - leadY, trailY - middleY, t);
    const isTurning = turnX !== 0 || turnY !== 0;
    headingX = isTurning ? turnX : jerkX;
    headingY = isTurning ? turnY : jerkY;
    tolerance = 0;
  }
  const offsetX = cubicAt(x - startX, x - control1X, x - control2X, x - endX, t);
  const offsetY = cubicAt(y - startY, y - control1Y, y - control2Y, y - endY, t);
  return Math.abs(besideCurve(offsetX, offsetY, headingX, headingY, tolerance));
}

/** One coordinate of a cubic Bézier, exact at both ends. */
function cubicAt(start: number, control1: number, control2: number, end: number, t: number): number {
  return (1 - t) * quadraticAt(start, control1, control2, t) + t * quadraticAt(control1, control2, end, t);
}

/**
 * A cubic Bézier curve of a given full width, with round ends.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector control1 control1X control1Y
 * @vector control2 control2X control2Y
 * @vector end endX endY
 */
export function cubicShape(
  x: number,
  y: number,
  startX: number,
  startY: number,
  control1X: number,
  control1Y: number,
  control2X: number,
  control2Y: number,
  endX: number,
  endY: number,
  width: number,
): number {
  return sdCubic(x, y, startX, startY, control1X, control1Y, control2X, control2Y, endX, endY) - width / 2;
}

/**
 * A cubic Bézier curve, with round ends.
 * Exact, except inside a line so wide that it runs over itself, where it understates the depth.
 */
export const cubic = /* @__PURE__ */ shape({
  name: 'cubic',
  help: 'A cubic Bézier curve, with round ends.',
  options: {
    from: { default: [-50, 20], unit: 'length', help: 'One end.' },
    control1: { default: [-20, -90], unit: 'length', help: 'The curve leaves `from` toward this point.' },
    control2: { default: [20, 90], unit: 'length', help: 'The curve reaches `to` from this point.' },
    to: { default: [50, -20], unit: 'length', help: 'The other end.' },
    width: { default: 0, min: 0, optional: true, unit: 'length', help: 'Full thickness.' },
  },
  kernel: cubicShape,
  extent(dx, dy, startX, startY, control1X, control1Y, control2X, control2Y, endX, endY, width) {
    // Measured as for `quadratic`, on the curve flattened onto the direction.
    const start = dx * startX + dy * startY;
    const control1 = dx * control1X + dy * control1Y;
    const control2 = dx * control2X + dy * control2Y;
    const end = dx * endX + dy * endY;
    const furthest = Math.max(start, control1, control2, end);
    return furthest - cubicShape(furthest, 0, start, 0, control1, 0, control2, 0, end, 0, width);
  },
  exact: false,
});
