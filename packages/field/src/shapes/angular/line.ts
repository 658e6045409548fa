import type { Vec3 } from '../../scalar.ts';
import { direction } from '../geometry/direction.ts';
import { shape } from '../shape.ts';

const axis: Vec3 = [0, 0, 0];

/**
 * An endless line through two points. It is level if they are the same.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function sdLine(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
): number {
  direction(endX - startX, endY - startY, axis);
  return Math.abs((y - startY) * axis[0] - (x - startX) * axis[1]);
}

/**
 * An endless line of a given full width.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function lineShape(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  width: number,
): number {
  return sdLine(x, y, startX, startY, endX, endY) - width / 2;
}

/** An endless straight line through two points. Exact. */
export const line = /* @__PURE__ */ shape({
  name: 'line',
  help: 'An endless straight line through two points.',
  options: {
    from: { default: [-50, 20], unit: 'length', help: 'One point on it.' },
    to: {
      default: [50, -20],
      unit: 'length',
      help: 'Another point on it. If the two are the same, the line is level.',
    },
    width: { default: 0, min: 0, optional: true, unit: 'length', help: 'Full thickness.' },
  },
  kernel: lineShape,
  extent: (dx, dy, startX, startY, endX, endY, width) =>
    // It ends only straight across. The tolerance lets a quarter turn, which rounds, count as that.
    sdLine(-dy, dx, 0, 0, endX - startX, endY - startY) < 1e-14
      ? dx * startX + dy * startY + width / 2
      : Infinity,
  exact: true,
  convex: true,
});
