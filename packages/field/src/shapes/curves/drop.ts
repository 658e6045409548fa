import { hypot, TINY } from '../../scalar.ts';
import { shape } from '../shape.ts';

/**
 * A circle with two tangents that meet at a tip above it. Where a point lies along the tangent on its side
 * says whether the tip, the tangent or the circle is nearest.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdDrop(x: number, y: number, halfWidth: number, halfHeight: number): number {
  const radius = Math.min(halfWidth, halfHeight);
  const toCentre = 2 * halfHeight - radius;
  const tangent = 2 * Math.sqrt(halfHeight * (halfHeight - radius));
  const aside = Math.abs(x);
  const below = y + halfHeight;
  if (tangent <= TINY) return hypot(x, y) - radius;
  const along = (aside * radius + below * tangent) / toCentre;
  if (along < 0) return hypot(aside, below);
  if (along > tangent) return hypot(aside, below - toCentre) - radius;
  return (aside * tangent - below * radius) / toCentre;
}

/**
 * A drop, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function dropShape(x: number, y: number, width: number, height: number): number {
  return sdDrop(x, y, width / 2, height / 2);
}

/** A drop with its point up. Exact. */
export const drop = /* @__PURE__ */ shape({
  name: 'drop',
  help: 'A drop with its point up.',
  options: {
    size: {
      default: [68, 100],
      min: 0,
      unit: 'length',
      help: 'Full width and height. The width is clamped to the height.',
    },
  },
  kernel: dropShape,
  extent(_dx, dy, width, height) {
    const radius = Math.min(width, height) / 2;
    return Math.max((-dy * height) / 2, dy * (height / 2 - radius) + radius);
  },
  exact: true,
  convex: true,
});
