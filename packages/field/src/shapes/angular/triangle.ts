import { hypot, type Vec3 } from '../../scalar.ts';
import { cornerRadiusOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { direction } from '../geometry/direction.ts';
import { shrinkage, wedge } from '../geometry/wedge.ts';
import { sdSegment } from '../segment.ts';
import { shape } from '../shape.ts';

const ab: Vec3 = [0, 0, 0];
const bc: Vec3 = [0, 0, 0];
const ca: Vec3 = [0, 0, 0];

/**
 * A corner between two edges, given their unit tangents. `winding` is 1 if they turn clockwise, and otherwise −1.
 * @vector p x y
 * @vector arriving arrivingX arrivingY
 * @vector leaving leavingX leavingY
 */
function corner(
  x: number,
  y: number,
  arrivingX: number,
  arrivingY: number,
  leavingX: number,
  leavingY: number,
  winding: number,
): number {
  return wedge(x, winding * y, winding * arrivingY, -arrivingX, winding * leavingY, -leavingX);
}

/**
 * A triangle through any three points: the greatest of its three corners.
 * @kernel
 * @vector p x y
 * @vector a aX aY
 * @vector b bX bY
 * @vector c cX cY
 */
export function sdTriangle(
  x: number,
  y: number,
  aX: number,
  aY: number,
  bX: number,
  bY: number,
  cX: number,
  cY: number,
  cornerRadius: number,
): number {
  direction(bX - aX, bY - aY, ab);
  direction(cX - bX, cY - bY, bc);
  direction(aX - cX, aY - cY, ca);
  if (Math.min(ab[2], bc[2], ca[2]) === 0)
    return sdSegment(x, y, aX, aY, ab[2] > 0 ? bX : cX, ab[2] > 0 ? bY : cY);

  // Unlike the area, the sum of the corners' sines keeps its sign when one edge is very short.
  const sineAtB = ab[0] * bc[1] - ab[1] * bc[0];
  const winding = sineAtB + (bc[0] - ab[0]) * ca[1] - (bc[1] - ab[1]) * ca[0] < 0 ? -1 : 1;
  const perimeter = ab[2] + bc[2] + ca[2];
  const inradius = (Math.abs(sineAtB) * ab[2] * bc[2]) / perimeter;
  // Three points in a line have no corners to round, whatever area rounding leaves between them.
  const shrink = inradius > 1e-6 * perimeter ? shrinkage(cornerRadius, inradius) : 0;
  const keep = 1 - shrink;
  const shiftedX = x - (shrink * (bc[2] * aX + ca[2] * bX + ab[2] * cX)) / perimeter;
  const shiftedY = y - (shrink * (bc[2] * aY + ca[2] * bY + ab[2] * cY)) / perimeter;

  const atA = corner(shiftedX - keep * aX, shiftedY - keep * aY, ca[0], ca[1], ab[0], ab[1], winding);
  const atB = corner(shiftedX - keep * bX, shiftedY - keep * bY, ab[0], ab[1], bc[0], bc[1], winding);
  const atC = corner(shiftedX - keep * cX, shiftedY - keep * cY, bc[0], bc[1], ca[0], ca[1], winding);
  return Math.max(atA, atB, atC) - inradius * shrink;
}

/** A triangle through any three points. Exact. */
export const triangle = /* @__PURE__ */ shape({
  name: 'triangle',
  help: 'A triangle through any three points.',
  options: {
    a: { default: [-50, 36], unit: 'length', help: 'One corner.' },
    b: { default: [-16, -44], unit: 'length', help: 'The second corner.' },
    c: { default: [50, 20], unit: 'length', help: 'The third corner.' },
    cornerRadius: cornerRadiusOption,
  },
  kernel: sdTriangle,
  extent: /* @__PURE__ */ extentOf(sdTriangle, (aX, aY, bX, bY, cX, cY) =>
    Math.max(hypot(aX, aY), hypot(bX, bY), hypot(cX, cY)),
  ),
  exact: true,
  convex: true,
});
