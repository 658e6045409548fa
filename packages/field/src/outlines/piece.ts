// A piece of an outline is a line, or an arc that stays within one quadrant of its circle. A line has radius 0.
import { hypot } from '../scalar.ts';
import { sdSegment } from '../shapes/segment.ts';

/**
 * The distance to a piece. A point is nearest to an arc itself if it lies between the radii to its ends.
 * @kernel
 */
export function pieceDistance(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  centerX: number,
  centerY: number,
  radius: number,
): number {
  if (radius === 0) return sdSegment(x, y, startX, startY, endX, endY);
  const outX = x - centerX;
  const outY = y - centerY;
  const pastStart = (startX - centerX) * outY - (startY - centerY) * outX;
  const pastEnd = (endX - centerX) * outY - (endY - centerY) * outX;
  const facing = (startX + endX - 2 * centerX) * outX + (startY + endY - 2 * centerY) * outY;
  if (pastStart < 0 !== pastEnd < 0 && facing > 0) return Math.abs(hypot(outX, outY) - radius);
  return Math.min(hypot(x - startX, y - startY), hypot(x - endX, y - endY));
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
  centerX: number,
  centerY: number,
  radius: number,
): number {
  if (startY > y === endY > y) return 0;
  if (x < Math.min(startX, endX)) return 1;
  if (x >= Math.max(startX, endX)) return 0;
  if (radius === 0)
    return (endX - startX) * (y - startY) > (endY - startY) * (x - startX) === endY > startY ? 1 : 0;
  return hypot(x - centerX, y - centerY) < radius === startX + endX > 2 * centerX ? 1 : 0;
}
