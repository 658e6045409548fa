import { hypot } from '@isofield/field/internal/geometry';
import { pointOnArc } from '@isofield/field/internal/outlines';

/** A line or an arc. Its bulge is tan(sweep / 4), positive where it turns clockwise on screen. */
export class Edge {
  // As an object literal it shares a hidden class with users' `{ x, y }`, which can make V8 slow to build it.
  constructor(
    readonly x: number,
    readonly y: number,
    readonly endX: number,
    readonly endY: number,
    readonly bulge: number,
  ) {}
}

/** How far a point is from an edge. Near the ends of an arc it may overstate. */
export function distanceToEdge({ x, y, endX, endY, bulge }: Edge, pointX: number, pointY: number): number {
  const half = hypot(endX - x, endY - y) / 2;
  const fromX = pointX - (x + endX) / 2;
  const fromY = pointY - (y + endY) / 2;
  if (half === 0) return hypot(fromX, fromY);
  const along = (fromX * (endX - x) + fromY * (endY - y)) / (2 * half);
  const out = (fromX * (endY - y) - fromY * (endX - x)) / (2 * half);
  if (Math.abs(along) > half && Math.abs(bulge) <= 1) return hypot(Math.abs(along) - half, out);
  // Measured from the arc's middle by its curvature, which stays accurate as it flattens into a line.
  const curvature = (2 * bulge) / (half * (1 + bulge * bulge));
  const above = out - bulge * half;
  const power = above + (curvature * (along * along + above * above)) / 2;
  return Math.abs((2 * power) / (1 + Math.sqrt(Math.max(0, 1 + 2 * curvature * power))));
}

/** The point that lies some share of the way along an edge. */
export function pointOnEdge({ x, y, endX, endY, bulge }: Edge, share: number): [number, number] {
  return pointOnArc(x, y, endX, endY, bulge, share);
}
