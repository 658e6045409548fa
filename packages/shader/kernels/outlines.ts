// What an exported shader needs for a polygon whose points move.
import { cornerCut, cornerTake, turnAt } from '../../field/src/outlines/corners.ts';
import { pieceSide } from '../../field/src/outlines/piece.ts';
import { FAR, hypot, TINY, type Vec3, type Vec4 } from '../../field/src/scalar.ts';

/**
 * A whole number, brought round into the range from 0 up to `count`.
 * @kernel
 */
export function wrapIndex(index: number, count: number): number {
  return index - count * Math.floor((index + 0.5) / count);
}

/**
 * What a line, or an arc of up to a half turn, adds to the winding number: its chord's share, and that of the lens
 * between the two. A point on a level chord counts as below it.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function pieceWinding(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  bulge: number,
): number {
  const left = pieceSide(x, y, startX, startY, endX, endY, 0);
  const isRight = left < 0 || (left === 0 && endX > startX);
  const crosses = startY > y !== endY > y && isRight === endY > startY;
  const isInLens = bulge * pieceSide(x, y, startX, startY, endX, endY, bulge) < 0 && isRight === bulge < 0;
  return (crosses ? Math.sign(endY - startY) : 0) + (isInLens ? Math.sign(bulge) : 0);
}

/**
 * Where the arc that rounds the corner at `c` starts and ends, given two more points on each side.
 * @kernel
 * @vector a ax ay
 * @vector b bx by
 * @vector c cx cy
 * @vector d dx dy
 * @vector e ex ey
 */
export function cornerArc(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  dx: number,
  dy: number,
  ex: number,
  ey: number,
  radius: number,
  out: Vec4,
): void {
  const lengthIn = Math.max(hypot(bx - cx, by - cy), TINY);
  const lengthOut = Math.max(hypot(dx - cx, dy - cy), TINY);
  const before = cornerTake(turnAt(ax, ay, bx, by, cx, cy));
  const after = cornerTake(turnAt(cx, cy, dx, dy, ex, ey));
  const cut = cornerCut(
    radius,
    cornerTake(turnAt(bx, by, cx, cy, dx, dy)),
    lengthIn,
    before,
    lengthOut,
    after,
  );
  out[0] = cx + (cut / lengthIn) * (bx - cx);
  out[1] = cy + (cut / lengthIn) * (by - cy);
  out[2] = cx + (cut / lengthOut) * (dx - cx);
  out[3] = cy + (cut / lengthOut) * (dy - cy);
}

/**
 * The bulge of the arc that rounds the corner at `c`.
 * @kernel
 * @vector b bx by
 * @vector c cx cy
 * @vector d dx dy
 */
export function cornerBulge(bx: number, by: number, cx: number, cy: number, dx: number, dy: number): number {
  return Math.tan(turnAt(bx, by, cx, cy, dx, dy) / 4);
}

/**
 * Where the edge from `c` to `d` crosses the line through `a` and `b`, just beyond it as seen from `p`: how far along
 * from the foot of the normal, which way it crosses, and how far from `p`. With no crossing, it gives the foot and 0.
 * @kernel
 * @vector p x y
 * @vector a ax ay
 * @vector b bx by
 * @vector c cx cy
 * @vector d dx dy
 */
export function lineCrossing(
  x: number,
  y: number,
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  dx: number,
  dy: number,
  out: Vec3,
): void {
  const length = hypot(bx - ax, by - ay);
  const alongX = (bx - ax) / Math.max(length, TINY);
  const alongY = (by - ay) / Math.max(length, TINY);
  const height = (ax - x) * alongY - (ay - y) * alongX;
  const away = height < 0 ? -1 : 1;
  // The margin keeps the line's own ends on the near side, whatever the rounding.
  const fromC = away * ((cx - ax) * alongY - (cy - ay) * alongX) - 1e-5 * length;
  const fromD = away * ((dx - ax) * alongY - (dy - ay) * alongX) - 1e-5 * length;
  const crosses = fromC > 0 !== fromD > 0;
  const share = crosses ? fromC / (fromC - fromD) : 0;
  const along = crosses ? (cx + share * (dx - cx) - x) * alongX + (cy + share * (dy - cy) - y) * alongY : 0;
  out[0] = along;
  out[1] = crosses ? Math.sign(fromD - fromC) : 0;
  out[2] = length > 0 ? hypot(height, along) : FAR;
}
