// These take a point folded about the middle of a sweep: `axial` along that line, and `aside` from it.
import { hypot } from '../../scalar.ts';
import { quadrant } from './wedge.ts';

/** A sweep of at least this is a whole turn, however 2π was rounded. */
export const WHOLE_SWEEP = 6.283185;

/**
 * Whether a point is within a sweep that ends along a unit vector.
 * @vector p axial aside
 * @vector end endX endY
 */
export function isSwept(axial: number, aside: number, endX: number, endY: number): boolean {
  const isBeforeEnd = aside * endX < axial * endY;
  // Opposite the end that test is all rounding, so the half that the point is in settles it.
  return endX > 0 ? axial > 0 && isBeforeEnd : axial > 0 || isBeforeEnd;
}

/**
 * A band between two circles that runs straight on for `legLength` after its sweep ends, and is cut off square.
 * @vector p axial aside
 * @vector end endX endY
 */
export function bentBar(
  axial: number,
  aside: number,
  endX: number,
  endY: number,
  innerRadius: number,
  outerRadius: number,
  legLength: number,
): number {
  const outward = axial * endX + aside * endY;
  const pastEnd = aside * endX - axial * endY - legLength;
  const besideLeg = Math.max(outward - outerRadius, innerRadius - outward);
  if (!isSwept(axial, aside, endX, endY)) return quadrant(pastEnd, besideLeg);
  const fromCenter = hypot(axial, aside);
  const besideBand = Math.max(fromCenter - outerRadius, innerRadius - fromCenter);
  return Math.max(besideBand, -hypot(Math.max(0, besideLeg), pastEnd));
}
