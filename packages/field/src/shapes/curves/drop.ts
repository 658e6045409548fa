import { sdUnevenCapsule } from '../circular/uneven-capsule.ts';
import { shape } from '../shape.ts';

/**
 * A circle with two tangents that meet at a tip above it: a capsule with one end of no radius.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdDrop(x: number, y: number, halfWidth: number, halfHeight: number): number {
  const radius = Math.min(halfWidth, halfHeight);
  return sdUnevenCapsule(x, y, 0, -halfHeight, 0, halfHeight - radius, 0, radius);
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
