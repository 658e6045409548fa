import { hypot } from '../../scalar.ts';
import { cornerRadiusOption, sizeOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { wedge } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

/**
 * A box with its corners cut off at 45°. Folded into one quadrant, it is a corner at each end of the cut.
 * Rounding may use up the cut or a side, and goes on until the arcs fill the shape.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdChamferedBox(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  chamfer: number,
  cornerRadius: number,
): number {
  const toCut = (halfWidth + halfHeight - Math.min(chamfer, halfWidth, halfHeight)) * Math.SQRT1_2;
  const radius = Math.min(cornerRadius, halfWidth, halfHeight, toCut);
  // With every edge moved in by the radius, x + y is this all along the cut.
  const cut = Math.min((toCut - radius) * Math.SQRT2, halfWidth + halfHeight - 2 * radius);
  const side = Math.min(halfWidth - radius, cut);
  const base = Math.min(halfHeight - radius, cut);
  const sideCorner = wedge(Math.abs(x) - side, Math.abs(y) - cut + side, 1, 0, Math.SQRT1_2, Math.SQRT1_2);
  const baseCorner = wedge(Math.abs(x) - cut + base, Math.abs(y) - base, Math.SQRT1_2, Math.SQRT1_2, 0, 1);
  return Math.max(sideCorner, baseCorner) - radius;
}

/**
 * A chamfered box, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function chamferedBoxShape(
  x: number,
  y: number,
  width: number,
  height: number,
  chamfer: number,
  cornerRadius: number,
): number {
  return sdChamferedBox(x, y, width / 2, height / 2, chamfer, cornerRadius);
}

/** A rectangle with its corners cut off at 45°. Exact. */
export const chamferedBox = /* @__PURE__ */ shape({
  name: 'chamferedBox',
  help: 'A rectangle with its corners cut off at 45°.',
  options: {
    size: /* @__PURE__ */ sizeOption(100, 70),
    chamfer: {
      default: 18,
      min: 0,
      unit: 'length',
      help: 'How much of each edge a cut takes. Clamped to fit.',
    },
    cornerRadius: cornerRadiusOption,
  },
  kernel: chamferedBoxShape,
  extent: /* @__PURE__ */ extentOf(chamferedBoxShape, (width, height) => hypot(width, height) / 2),
  exact: true,
  convex: true,
});
