import { hypot, TINY, type Vec3 } from '../../scalar.ts';
import { cornerRadiusOption, sizeOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { direction } from '../geometry/direction.ts';
import { shrinkage, wedge } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

const upper: Vec3 = [0, 0, 0];
const lower: Vec3 = [0, 0, 0];

/**
 * An upright kite, widest a share `waist` of the way down. Folded about its axis, it is three corners.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdKite(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  waist: number,
  cornerRadius: number,
): number {
  direction(2 * halfHeight * waist, -halfWidth, upper);
  direction(2 * halfHeight * (1 - waist), halfWidth, lower);
  // The inscribed circle's centre divides the axis in the ratio of the edges.
  const heightPerEdge = (2 * halfHeight) / Math.max(upper[2] + lower[2], TINY);
  const inradius = halfWidth * heightPerEdge;
  const shrink = shrinkage(cornerRadius, inradius);
  const keep = 1 - shrink;
  const down = y - shrink * (upper[2] * heightPerEdge - halfHeight);

  const aside = Math.abs(x);
  const top = wedge(aside, down + keep * halfHeight, 0, -1, upper[0], upper[1]);
  const belowWaist = down - keep * halfHeight * (2 * waist - 1);
  const side = wedge(aside - keep * halfWidth, belowWaist, upper[0], upper[1], lower[0], lower[1]);
  const bottom = wedge(aside, down - keep * halfHeight, lower[0], lower[1], 0, 1);
  return Math.max(top, side, bottom) - inradius * shrink;
}

/**
 * A kite, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function kiteShape(
  x: number,
  y: number,
  width: number,
  height: number,
  waist: number,
  cornerRadius: number,
): number {
  return sdKite(x, y, width / 2, height / 2, waist, cornerRadius);
}

/** An upright kite. Exact. */
export const kite = /* @__PURE__ */ shape({
  name: 'kite',
  help: 'An upright kite.',
  options: {
    size: /* @__PURE__ */ sizeOption(70, 100),
    waist: {
      default: 0.3,
      min: 0,
      max: 1,
      optional: true,
      unit: 'ratio',
      help: 'Where it is widest, from 0 at the top to 1 at the bottom.',
    },
    cornerRadius: cornerRadiusOption,
  },
  kernel: kiteShape,
  extent: /* @__PURE__ */ extentOf(kiteShape, (width, height) => hypot(width, height) / 2),
  exact: true,
  convex: true,
});
