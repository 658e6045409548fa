import { hypot } from '../../scalar.ts';
import { shape } from '../shape.ts';
import { besideLens, lensExtent } from './vesica.ts';

/**
 * An egg of four arcs, like Moss's: a half circle below, and above it half a lens, grown by the tip's radius.
 * After Inigo Quilez.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdEgg(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  tipRadius: number,
): number {
  const radius = Math.min(halfWidth, halfHeight);
  const rounding = Math.min(tipRadius, radius);
  const above = halfHeight - radius - y;
  if (above <= 0) return hypot(x, above) - radius;
  return besideLens(above, x, 2 * halfHeight - radius - rounding, radius - rounding) - rounding;
}

/**
 * An egg, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function eggShape(x: number, y: number, width: number, height: number, tipRadius: number): number {
  return sdEgg(x, y, width / 2, height / 2, tipRadius);
}

/** An egg with its narrow end up. Exact. */
export const egg = /* @__PURE__ */ shape({
  name: 'egg',
  help: 'An egg with its narrow end up.',
  options: {
    size: {
      default: [76, 100],
      min: 0,
      unit: 'length',
      help: 'Full width and height. The width is clamped to the height.',
    },
    tipRadius: { default: 22, min: 0, unit: 'length', help: 'Rounds the narrow end. Clamped to fit.' },
  },
  kernel: eggShape,
  extent(dx, dy, width, height, tipRadius) {
    const radius = Math.min(width, height) / 2;
    const rounding = Math.min(tipRadius, radius);
    const top = lensExtent(dy, dx, height - radius - rounding, radius - rounding) + rounding;
    return dy * (height / 2 - radius) + (dy < 0 ? top : radius);
  },
  exact: true,
  convex: true,
});
