import type { Vec2 } from '../scalar.ts';
import type { Contour } from './contour.ts';
import { PIECE, pieceAt, pieceCount } from './table.ts';

/** The contours that an outline's table holds. Loops have the fill on their right, so outer ones run clockwise on screen. */
export function contoursOfTable(table: Float64Array): Contour[] {
  const contours: Contour[] = [];
  const count = pieceCount(table);
  let points: Vec2[] = [];
  let bulges: number[] = [];
  for (let item = 0; item < count; item++) {
    const at = pieceAt(table, item);
    const [endX, endY] = [table[at + 2], table[at + 3]];
    const closed = table[at + PIECE.isClosed] > 0;
    // Rounded corners can use up the side between them.
    if (closed && endX === table[at] && endY === table[at + 1]) continue;
    points.push([table[at], table[at + 1]]);
    bulges.push(table[at + PIECE.bulge]);
    const next = pieceAt(table, item + 1);
    const goesOn = item + 1 < count && table[next] === endX && table[next + 1] === endY;
    if (closed ? endX !== points[0][0] || endY !== points[0][1] : goesOn) continue;
    if (!closed) points.push([endX, endY]);
    contours.push(bulges.some(Boolean) ? { points, bulges, closed } : { points, closed });
    [points, bulges] = [[], []];
  }
  return contours;
}
