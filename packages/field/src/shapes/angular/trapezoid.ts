import { hypot, type Vec3 } from '../../scalar.ts';
import { cornerRadiusOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { direction } from '../geometry/direction.ts';
import { bandEnd, SLIVER } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

const normal: Vec3 = [0, 0, 0];

/**
 * A trapezoid with a level top and bottom, either of which may be a point.
 * Folded about its axis and turned to stand on its wider end, it is one leaning side between two levels.
 * @kernel
 * @vector p x y
 */
export function sdTrapezoid(
  x: number,
  y: number,
  halfTop: number,
  halfBottom: number,
  halfHeight: number,
  cornerRadius: number,
): number {
  const narrow = Math.min(halfTop, halfBottom);
  const wide = Math.max(halfTop, halfBottom);
  direction(2 * halfHeight, wide - narrow, normal);
  const lean = normal[1];
  // How much of its level edge a corner takes per unit of radius. The wide end's corner takes the reciprocal.
  const take = normal[0] / (1 + lean);
  const narrowFit = narrow > 0 ? narrow / Math.max(take, SLIVER) : halfHeight;
  const radius = Math.min(cornerRadius, halfHeight, wide * take, narrowFit);

  const topX = Math.max(narrow - radius * take, 0);
  const topY = (narrow > 0 ? radius : radius / Math.max(lean, SLIVER)) - halfHeight;
  const footX = wide - radius / Math.max(take, SLIVER);
  const down = halfTop > halfBottom ? -y : y;
  return bandEnd(Math.abs(x), down, topX, topY, footX, halfHeight - radius, normal[0], -lean) - radius;
}

/**
 * A trapezoid, by its full widths and height.
 * @kernel
 * @vector p x y
 */
export function trapezoidShape(
  x: number,
  y: number,
  topWidth: number,
  bottomWidth: number,
  height: number,
  cornerRadius: number,
): number {
  return sdTrapezoid(x, y, topWidth / 2, bottomWidth / 2, height / 2, cornerRadius);
}

/** A symmetric trapezoid with a level top and bottom. Exact. */
export const trapezoid = /* @__PURE__ */ shape({
  name: 'trapezoid',
  help: 'A symmetric trapezoid with a level top and bottom.',
  options: {
    topWidth: { default: 56, min: 0, unit: 'length', help: 'Full width of the top edge.' },
    bottomWidth: { default: 100, min: 0, unit: 'length', help: 'Full width of the bottom edge.' },
    height: { default: 64, min: 0, unit: 'length', help: 'Full height.' },
    cornerRadius: cornerRadiusOption,
  },
  kernel: trapezoidShape,
  extent: /* @__PURE__ */ extentOf(
    trapezoidShape,
    (topWidth, bottomWidth, height) => hypot(Math.max(topWidth, bottomWidth), height) / 2,
  ),
  exact: true,
  convex: true,
});
