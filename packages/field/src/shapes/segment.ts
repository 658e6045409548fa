import { hypot } from '../scalar.ts';
import { shape } from './shape.ts';

/**
 * A line segment. Measured along and across it, a point is `across` away, and more once it is past an end.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function sdSegment(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
): number {
  const span = hypot(endX - startX, endY - startY);
  const tangentX = span > 0 ? (endX - startX) / span : 1;
  const tangentY = span > 0 ? (endY - startY) / span : 0;
  const along = (x - startX) * tangentX + (y - startY) * tangentY;
  const across = (y - startY) * tangentX - (x - startX) * tangentY;
  return hypot(Math.max(0, -along, along - span), across);
}

/**
 * A line segment of a given full width, with round ends.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function segmentShape(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  width: number,
): number {
  return sdSegment(x, y, startX, startY, endX, endY) - width / 2;
}

/** A straight line between two points, with round ends. Exact. */
export const segment = /* @__PURE__ */ shape({
  name: 'segment',
  help: 'A straight line between two points, with round ends.',
  options: {
    from: { default: [-50, 20], unit: 'length', help: 'One end.' },
    to: { default: [50, -20], unit: 'length', help: 'The other end.' },
    width: { default: 0, min: 0, optional: true, unit: 'length', help: 'Full thickness.' },
  },
  kernel: segmentShape,
  extent: (dx, dy, startX, startY, endX, endY, width) =>
    Math.max(dx * startX + dy * startY, dx * endX + dy * endY) + width / 2,
  exact: true,
  convex: true,
});
