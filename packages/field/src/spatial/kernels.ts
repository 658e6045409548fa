import { ENDLESS } from '../domain/repeat-window.ts';

/**
 * How much a value changes across a pixel. A field knows no pixels, so this is 0. For paint, the compiler puts the
 * value's derivative in the place of each call.
 * @kernel
 */
export function perPixel(_value: number): number {
  return 0;
}

/**
 * The same with its sign, to the right if `axis` is 0 and downward if it is 1.
 * @kernel
 */
export function perPixelAlong(_value: number, _axis: number): number {
  return 0;
}

/**
 * Along one axis of a repeat, the cell that is numbered 0, counted from the middle of the grid.
 * @kernel
 */
export function firstCell(spacing: number, count: number): number {
  return spacing === 0 || count === ENDLESS ? 0 : (1 - count) / 2;
}

/**
 * Along one axis of a repeat, the nearest number to `cell` that one of its cells has.
 * @kernel
 */
export function nearestCell(cell: number, spacing: number, count: number): number {
  return spacing === 0 ? 0 : count === ENDLESS ? cell : Math.max(Math.min(cell, count - 1), 0);
}
