import type { U32 } from '../../../hash.ts';
import { maskCrisp } from '../../../paint/masks.ts';
import { clamp, mix } from '../../../scalar.ts';
import { fadeToMean } from './filtering.ts';

/** Whether a square is inked. Its turn among 64 comes from weaving the bits of its place together, lowest first. */
function ditherSquare(column: U32, row: U32, tone: number): number {
  const crossed: U32 = column ^ row;
  const high: U32 = ((crossed & 1) << 5) | ((crossed & 2) << 2) | ((crossed & 4) >>> 1);
  const low: U32 = ((row & 1) << 4) | ((row & 2) << 1) | ((row & 4) >>> 2);
  return ((high | low) & 63) + 0.5 < 64 * tone ? 1 : 0;
}

/**
 * Inks the share `tone` of the unit squares, as evenly as 8 × 8 of them allow. After Bryce Bayer. `pixel` is a pixel's
 * extent on each axis, or 0.
 * @kernel
 * @vector p x y
 * @vector pixel pixelX pixelY
 */
export function patternDither(x: number, y: number, tone: number, pixelX: number, pixelY: number): number {
  const pixel = Math.max(pixelX, pixelY);
  if (pixel <= 0) return ditherSquare(Math.floor(x), Math.floor(y), tone);
  // A pixel may hold parts of the four squares that meet at the nearest corner.
  const column = Math.round(x);
  const row = Math.round(y);
  const right = maskCrisp(column - x, pixelX);
  const top = mix(ditherSquare(column - 1, row - 1, tone), ditherSquare(column, row - 1, tone), right);
  const bottom = mix(ditherSquare(column - 1, row, tone), ditherSquare(column, row, tone), right);
  return fadeToMean(mix(top, bottom, maskCrisp(row - y, pixelY)), clamp(tone, 0, 1), pixel / 2);
}
