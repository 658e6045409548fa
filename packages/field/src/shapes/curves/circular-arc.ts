import { hypot } from '../../scalar.ts';

/**
 * The distance to a circle that touches the `along` axis at the origin, and bends away from positive `across`.
 * This is `|p − centre| − radius` with the difference of squares taken by hand, so it holds down to a straight line.
 */
export function besideCircle(along: number, across: number, curvature: number): number {
  const bentAlong = curvature * along;
  const bentAcross = 1 + curvature * across;
  return (bentAlong * along + (1 + bentAcross) * across) / (1 + hypot(bentAlong, bentAcross));
}
