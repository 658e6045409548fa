// Along one axis, the window of copies that `repeat-cell.ts` describes, for a field that runs from `low` to `high`.
import { FAR, fract } from '../scalar.ts';

/** A count that stands for no end. */
export const ENDLESS = 1_000_000;

/** The most copies along one axis that may reach the same point. */
export const MAX_OVERLAP = 16;

/**
 * The nearest point of a grid is at most half a cell to either side, or its neighbour's would be nearer.
 * So the window needs the cells that the field spans, and one more. Mirrored, the pattern is two cells long.
 * @kernel
 */
export function copiesNeeded(
  low: number,
  high: number,
  spacing: number,
  count: number,
  mirrored: number,
): number {
  if (spacing === 0) return Math.min(count, 1);
  const width = low > high ? 0 : mirrored > 0 ? 2 * Math.max(-low, high) : high - low;
  return Math.min(count, Math.max(1, Math.ceil(width / spacing)) + (mirrored > 0 ? 2 : 1));
}

/**
 * The middle of the field, which the window is centred on.
 * @kernel
 */
export function windowCenter(low: number, high: number, spacing: number, mirrored: number): number {
  return spacing !== 0 && mirrored <= 0 && Math.abs(low + high) < FAR / 2 ? (low + high) / 2 : 0;
}

/**
 * Whether the window's middle sits at whole cells or at halves.
 * @kernel
 */
export function windowPhase(spacing: number, count: number, copies: number): number {
  return spacing === 0 ? 0 : fract(((count === ENDLESS ? 1 : count) - copies) / 2);
}

/**
 * How many cells the window's middle may go either way.
 * @kernel
 */
export function windowLimit(spacing: number, count: number, copies: number): number {
  return spacing === 0 ? 0 : count === ENDLESS ? FAR : (count - copies) / 2;
}

/**
 * Where a copy is across the window, in cells from its middle. Copies are counted row by row.
 * @kernel
 */
export function windowColumn(copy: number, columns: number): number {
  return copy - windowRow(copy, columns, 1) * columns - (columns - 1) / 2;
}

/**
 * Where a copy is down the window, in cells from its middle.
 * @kernel
 */
export function windowRow(copy: number, columns: number, rows: number): number {
  // The half keeps a GPU's inexact division on the right side of a whole number.
  return Math.floor((copy + 0.5) / Math.max(columns, 1)) - (rows - 1) / 2;
}
