// A convex polygon's distance is the greatest of its corners' wedges: each wedge holds the polygon, and the one at
// the nearest edge or corner is as near as it is. To round the corners, move them inward and subtract the radius.
import { hypot } from '../../scalar.ts';

/** Keeps a sine or cosine off zero where it divides a corner's radius, which is then zero too. */
export const SLIVER = 1e-9;

/**
 * The quadrant where x and y are both negative.
 * @vector p x y
 */
export function quadrant(x: number, y: number): number {
  if (x > 0 && y > 0) return hypot(x, y);
  return Math.max(x, y);
}

/**
 * A corner on the origin, between two endless edges. Their outward unit normals turn clockwise, by up to half a turn.
 * @vector p x y
 * @vector first firstX firstY
 * @vector second secondX secondY
 */
export function wedge(
  x: number,
  y: number,
  firstX: number,
  firstY: number,
  secondX: number,
  secondY: number,
): number {
  const across = Math.max(x * firstX + y * firstY, x * secondX + y * secondY);
  const pastEnds = Math.min(firstX * y - firstY * x, x * secondY - y * secondX);
  // Rounding can put a point deep inside a flat corner just past both ends.
  return pastEnds > Math.max(-across, 0) ? hypot(x, y) : across;
}

/**
 * The right end of a level band: two corners, and the edge between them, which has the given normal.
 * @vector p x y
 * @vector top topX topY
 * @vector bottom bottomX bottomY
 * @vector normal normalX normalY
 */
export function bandEnd(
  x: number,
  y: number,
  topX: number,
  topY: number,
  bottomX: number,
  bottomY: number,
  normalX: number,
  normalY: number,
): number {
  return Math.max(
    wedge(x - topX, y - topY, 0, -1, normalX, normalY),
    wedge(x - bottomX, y - bottomY, normalX, normalY, 0, 1),
  );
}

/** Where every edge touches one circle, rounding shrinks the corners toward its centre. This is the share they go. */
export function shrinkage(cornerRadius: number, inradius: number): number {
  return inradius > 0 ? Math.min(cornerRadius, inradius) / inradius : 0;
}
