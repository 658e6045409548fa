import { hypot, TINY, type Vec3 } from '../../scalar.ts';
import { cornerRadiusOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { direction } from '../geometry/direction.ts';
import { bandEnd, SLIVER } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

const normal: Vec3 = [0, 0, 0];

/**
 * A box whose top has slid `skew` to the right of its bottom. Half a turn makes one end of the other.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdParallelogram(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  skew: number,
  cornerRadius: number,
): number {
  direction(2 * halfHeight, skew, normal);
  const radius = Math.min(cornerRadius, halfHeight, halfWidth * normal[0]);
  const side = halfWidth - radius / Math.max(normal[0], SLIVER);
  const base = halfHeight - radius;
  const slide = (skew / 2) * (1 - radius / Math.max(halfHeight, TINY));
  const right = bandEnd(x, y, side + slide, -base, side - slide, base, normal[0], normal[1]);
  const left = bandEnd(-x, -y, side + slide, -base, side - slide, base, normal[0], normal[1]);
  return Math.max(right, left) - radius;
}

/**
 * A parallelogram, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function parallelogramShape(
  x: number,
  y: number,
  width: number,
  height: number,
  skew: number,
  cornerRadius: number,
): number {
  return sdParallelogram(x, y, width / 2, height / 2, skew, cornerRadius);
}

/** A rectangle whose top has slid sideways. Exact. */
export const parallelogram = /* @__PURE__ */ shape({
  name: 'parallelogram',
  help: 'A rectangle whose top has slid sideways.',
  options: {
    size: {
      default: [76, 60],
      min: 0,
      uniform: true,
      unit: 'length',
      help: 'Full width of the top edge, and full height.',
    },
    skew: { default: 28, unit: 'length', help: 'How far the top is to the right of the bottom.' },
    cornerRadius: cornerRadiusOption,
  },
  kernel: parallelogramShape,
  extent: /* @__PURE__ */ extentOf(
    parallelogramShape,
    (width, height, skew) => hypot(width + Math.abs(skew), height) / 2,
  ),
  exact: true,
  convex: true,
});
