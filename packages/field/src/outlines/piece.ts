// A piece of an outline is a line, or an arc that stays within one quadrant of its circle. Its bulge is the tangent of
// a quarter of its clockwise sweep, and 0 for a line. No centre is used, so the flattest arcs stay accurate in f32.
import { hypot } from '../scalar.ts';

/**
 * The equation of a piece's circle or line: 0 on it, and positive to its left on screen.
 * @kernel
 */
export function pieceSide(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  bulge: number,
): number {
  const leftOfChord = (x - startX) * (endY - startY) - (y - startY) * (endX - startX);
  return (
    2 * bulge * ((x - startX) * (x - endX) + (y - startY) * (y - endY)) + (1 - bulge * bulge) * leftOfChord
  );
}

/**
 * The distance to a piece. A point is nearest to the piece itself if it lies between the normals at its ends. There,
 * the circle's equation over the mean of its slopes at the point and on the circle is exactly the distance.
 * @kernel
 */
export function pieceDistance(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  bulge: number,
): number {
  const chordX = endX - startX;
  const chordY = endY - startY;
  // Of half the sweep, and both times 1 + bulge².
  const sine = 2 * bulge;
  const cosine = 1 - bulge * bulge;
  const lean = sine * ((x - startX) * chordY - (y - startY) * chordX);
  const pastStart = cosine * ((x - startX) * chordX + (y - startY) * chordY) + lean;
  const pastEnd = cosine * ((x - endX) * chordX + (y - endY) * chordY) - lean;
  if (pastStart <= 0 || pastEnd >= 0)
    return Math.min(hypot(x - startX, y - startY), hypot(x - endX, y - endY));
  const slopeHere = hypot(
    sine * (x - startX + (x - endX)) + cosine * chordY,
    sine * (y - startY + (y - endY)) - cosine * chordX,
  );
  const slopeOnPiece = (1 + bulge * bulge) * hypot(chordX, chordY);
  return (2 * Math.abs(pieceSide(x, y, startX, startY, endX, endY, bulge))) / (slopeHere + slopeOnPiece);
}

/**
 * 1 if a ray going right from the point crosses a piece, and otherwise 0. A piece holds its upper end and not its
 * lower one, so a ray through a joint counts it once.
 * @kernel
 */
export function pieceCrossing(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  bulge: number,
): number {
  if (startY > y === endY > y) return 0;
  if (x < Math.min(startX, endX)) return 1;
  if (x >= Math.max(startX, endX)) return 0;
  return pieceSide(x, y, startX, startY, endX, endY, bulge) < 0 === endY > startY ? 1 : 0;
}
