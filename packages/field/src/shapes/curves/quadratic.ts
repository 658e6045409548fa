import { shape } from '../shape.ts';
import { besideQuadratic, nearestOnQuadratic } from './quadratic-search.ts';

/**
 * A quadratic Bézier curve: the distance to its nearest point. It may be straight, doubled back or a single point.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector control controlX controlY
 * @vector end endX endY
 */
export function sdQuadratic(
  x: number,
  y: number,
  startX: number,
  startY: number,
  controlX: number,
  controlY: number,
  endX: number,
  endY: number,
): number {
  const t = nearestOnQuadratic(x, y, startX, startY, controlX, controlY, endX, endY);
  return Math.abs(besideQuadratic(x, y, startX, startY, controlX, controlY, endX, endY, t));
}

/**
 * A quadratic Bézier curve of a given full width, with round ends.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector control controlX controlY
 * @vector end endX endY
 */
export function quadraticShape(
  x: number,
  y: number,
  startX: number,
  startY: number,
  controlX: number,
  controlY: number,
  endX: number,
  endY: number,
  width: number,
): number {
  return sdQuadratic(x, y, startX, startY, controlX, controlY, endX, endY) - width / 2;
}

/**
 * A quadratic Bézier curve, with round ends.
 * Exact, except inside a line so wide that it runs over itself, where it understates the depth.
 */
export const quadratic = /* @__PURE__ */ shape({
  name: 'quadratic',
  help: 'A quadratic Bézier curve, with round ends.',
  options: {
    from: { default: [-50, 30], unit: 'length', help: 'One end.' },
    control: { default: [-10, -80], unit: 'length', help: 'The curve leaves both ends toward this point.' },
    to: { default: [50, 20], unit: 'length', help: 'The other end.' },
    width: { default: 0, min: 0, optional: true, unit: 'length', help: 'Full thickness.' },
  },
  kernel: quadraticShape,
  extent(dx, dy, startX, startY, controlX, controlY, endX, endY, width) {
    // Flattened onto the direction, the curve falls short of its furthest control point by its distance from it.
    const start = dx * startX + dy * startY;
    const control = dx * controlX + dy * controlY;
    const end = dx * endX + dy * endY;
    const furthest = Math.max(start, control, end);
    return furthest - quadraticShape(furthest, 0, start, 0, control, 0, end, 0, width);
  },
  exact: false,
});
