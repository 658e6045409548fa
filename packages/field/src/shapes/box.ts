import { hypot } from '../scalar.ts';
import { shape } from './shape.ts';

/**
 * A box. Folded into one quadrant, a point is nearest to the corner if it is past both edges,
 * and otherwise to the edge that it is furthest past. After Inigo Quilez.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdBox(x: number, y: number, halfWidth: number, halfHeight: number): number {
  const pastSide = Math.abs(x) - halfWidth;
  const pastBase = Math.abs(y) - halfHeight;
  if (pastSide > 0 && pastBase > 0) return hypot(pastSide, pastBase);
  return Math.max(pastSide, pastBase);
}

/**
 * A box with round corners: a smaller box, grown back to size. The radius is clamped to fit.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdRoundedBox(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  cornerRadius: number,
): number {
  const radius = Math.min(cornerRadius, halfWidth, halfHeight);
  return sdBox(x, y, halfWidth - radius, halfHeight - radius) - radius;
}

/**
 * A box with a radius for each corner, clockwise from the top left. No arc leaves its quadrant, so only the point's counts.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 * @vector radii topLeft topRight bottomRight bottomLeft
 */
export function sdBoxWithCorners(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  topLeft: number,
  topRight: number,
  bottomRight: number,
  bottomLeft: number,
): number {
  const top = x < 0 ? topLeft : topRight;
  const bottom = x < 0 ? bottomLeft : bottomRight;
  return sdRoundedBox(x, y, halfWidth, halfHeight, y < 0 ? top : bottom);
}

/**
 * A box with round corners, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 * @vector radii topLeft topRight bottomRight bottomLeft
 */
export function boxShape(
  x: number,
  y: number,
  width: number,
  height: number,
  topLeft: number,
  topRight: number,
  bottomRight: number,
  bottomLeft: number,
): number {
  return sdBoxWithCorners(x, y, width / 2, height / 2, topLeft, topRight, bottomRight, bottomLeft);
}

/** A rectangle, with round corners if asked. Exact. */
export const box = /* @__PURE__ */ shape({
  name: 'box',
  help: 'A rectangle, with round corners if asked.',
  options: {
    size: { default: [100, 70], min: 0, uniform: true, unit: 'length', help: 'Full width and height.' },
    cornerRadius: {
      default: [0, 0, 0, 0],
      uniform: true,
      min: 0,
      optional: true,
      unit: 'length',
      help: 'One radius, or four clockwise from the top left. Each is clamped to half the shorter side.',
    },
  },
  kernel: boxShape,
  extent(dx, dy, width, height, topLeft, topRight, bottomRight, bottomLeft) {
    const cornerRadius = dy < 0 ? (dx < 0 ? topLeft : topRight) : dx < 0 ? bottomLeft : bottomRight;
    const radius = Math.min(cornerRadius, width / 2, height / 2);
    return Math.abs(dx) * (width / 2 - radius) + Math.abs(dy) * (height / 2 - radius) + radius;
  },
  exact: true,
  convex: true,
});
