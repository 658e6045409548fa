import { hypot } from '../../scalar.ts';

/**
 * The distance to a circle that touches the `along` axis at the origin, and bends away from positive `across`.
 * This is `|p − centre| − radius` with the difference of squares taken by hand, so it holds down to a straight line.
 */
export function besideCircle(along: number, across: number, curvature: number): number {
  // From this many radii away a circle is a point, and more would overflow an f32.
  const bend = Math.min(curvature, 1e15 / (Math.abs(along) + Math.abs(across) + 1));
  const bentAlong = bend * along;
  const bentAcross = 1 + bend * across;
  return (bentAlong * along + (1 + bentAcross) * across) / (1 + hypot(bentAlong, bentAcross));
}
