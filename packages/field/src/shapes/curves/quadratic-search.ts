import { clamp, mix, TINY, type Vec2 } from '../../scalar.ts';
import { besideCurve, dipOf, FOOT_TOLERANCE, held } from './nearest.ts';

const dip: Vec2 = [0, 0];

/** One coordinate of a quadratic Bézier, exact at both ends. */
export function quadraticAt(start: number, control: number, end: number, t: number): number {
  return (1 - t) * ((1 - t) * start + 2 * t * control) + t * t * end;
}

/**
 * The root of a cubic that rises from `low` to `high` and bends one way, or the end where it is nearest to zero.
 * Halley's method goes straight there from `at`, the steeper end, and triples its digits at each step.
 */
function rootOfRise(
  cube: number,
  square: number,
  linear: number,
  constant: number,
  at: number,
  low: number,
  high: number,
): number {
  for (let step = 0; step < 20; step++) {
    const last = at;
    const value = ((cube * at + square) * at + linear) * at + constant;
    const halfBend = 3 * cube * at + square;
    const slope = (halfBend + square) * at + linear;
    at = clamp(at - (value * slope) / Math.max(slope * slope - value * halfBend, TINY), low, high);
    if (Math.abs(at - last) < 1e-5) break;
  }
  return at;
}

/**
 * The parameter, from 0 to 1, of the point of a quadratic Bézier that is nearest to `p`. Its derivative is held
 * at zero. The slope of the squared distance is a cubic that rises, may dip, and rises again, so the answer is its
 * root on one rise or the other. Splitting a polynomial where it turns is Cem Yuksel's way to its roots.
 * @vector p x y
 * @vector start startX startY
 * @vector control controlX controlY
 * @vector end endX endY
 */
export function nearestOnQuadratic(
  x: number,
  y: number,
  startX: number,
  startY: number,
  controlX: number,
  controlY: number,
  endX: number,
  endY: number,
): number {
  const leadX = controlX - startX;
  const leadY = controlY - startY;
  const bendX = endX - controlX - leadX;
  const bendY = endY - controlY - leadY;
  const bendSquared = bendX * bendX + bendY * bendY;

  // Expand about the slowest point, so that a hairpin keeps its digits.
  const apex = clamp(-(leadX * bendX + leadY * bendY) / Math.max(bendSquared, TINY), 0, 1);
  const headingX = leadX + apex * bendX;
  const headingY = leadY + apex * bendY;
  const apexX = startX - x + apex * (leadX + headingX);
  const apexY = startY - y + apex * (leadY + headingY);
  const steepness = 2 * (headingX * headingX + headingY * headingY) + apexX * bendX + apexY * bendY;
  const recession = apexX * headingX + apexY * headingY;
  const scale = 1 / (bendSquared + Math.abs(steepness) + Math.abs(recession) + TINY);
  const cube = scale * bendSquared;
  const square = scale * 3 * (headingX * bendX + headingY * bendY);
  const linear = scale * steepness;
  const constant = scale * recession;

  const first = -apex;
  const last = 1 - apex;
  dipOf(3 * cube, square, linear, dip);
  const crest = clamp(dip[0], first, last);
  const trough = clamp(dip[1], first, last);
  const isEarly = ((cube * crest + square) * crest + linear) * crest + constant > 0;
  const isLate = ((cube * trough + square) * trough + linear) * trough + constant < 0;
  const low = isLate ? trough : first;
  const high = isLate ? last : crest;
  let nearest = rootOfRise(cube, square, linear, constant, isLate ? last : first, low, high);
  if (isEarly && isLate) {
    const early = rootOfRise(cube, square, linear, constant, first, first, crest);
    const earlyX = apexX + early * (2 * headingX + early * bendX);
    const earlyY = apexY + early * (2 * headingY + early * bendY);
    const lateX = apexX + nearest * (2 * headingX + nearest * bendX);
    const lateY = apexY + nearest * (2 * headingY + nearest * bendY);
    if (earlyX * earlyX + earlyY * earlyY < lateX * lateX + lateY * lateY) nearest = early;
  }
  return held(apex + nearest);
}

/**
 * The distance from a quadratic Bézier's nearest point, at `t`, to `p`: positive to the curve's left, on screen.
 * @vector p x y
 * @vector start startX startY
 * @vector control controlX controlY
 * @vector end endX endY
 */
export function besideQuadratic(
  x: number,
  y: number,
  startX: number,
  startY: number,
  controlX: number,
  controlY: number,
  endX: number,
  endY: number,
  t: number,
): number {
  let headingX = mix(controlX - startX, endX - controlX, t);
  let headingY = mix(controlY - startY, endY - controlY, t);
  let tolerance = t > 0 && t < 1 ? FOOT_TOLERANCE : 0;
  if (headingX === 0 && headingY === 0) {
    // Only a straight curve comes to rest, and then one of its legs lies along it.
    headingX = t > 0 ? controlX - startX : endX - controlX;
    headingY = t > 0 ? controlY - startY : endY - controlY;
    tolerance = 0;
  }
  return besideCurve(
    quadraticAt(x - startX, x - controlX, x - endX, t),
    quadraticAt(y - startY, y - controlY, y - endY, t),
    headingX,
    headingY,
    tolerance,
  );
}
