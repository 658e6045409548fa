import { clamp } from '@isofield/field/internal/geometry';
import type { Piece } from './piece.ts';

/** For each texel, 1 if its centre is inside the loops that the pieces form. */
export function fillOf(pieces: readonly Piece[], width: number, height: number): Uint8Array {
  const inside = new Uint8Array(width * height);
  for (const piece of pieces) {
    const { startX, startY, endX, endY } = piece;
    const left = clamp(Math.ceil(Math.min(startX, endX)), 0, width);
    const right = clamp(Math.ceil(Math.max(startX, endX)), 0, width);
    const bottom = Math.min(Math.max(startY, endY), height);
    for (let y = Math.max(Math.ceil(Math.min(startY, endY)), 0); y < bottom; y++) {
      const x = firstPast(piece, y, left, right);
      if (x < width) inside[y * width + x] ^= 1;
    }
  }
  for (let row = 0; row < inside.length; row += width)
    for (let at = row + 1; at < row + width; at++) inside[at] ^= inside[at - 1];
  return inside;
}

/** The first texel of a row that is not to the left of a piece. */
function firstPast(piece: Piece, y: number, left: number, right: number): number {
  let low = left;
  let high = right;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (piece.isCrossed(middle, y)) low = middle + 1;
    else high = middle;
  }
  return low;
}
