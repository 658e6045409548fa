import { FAR, fract, type Vec4 } from '../scalar.ts';

/** A count that stands for no end. */
export const ENDLESS = 1_000_000;

/** The most copies along one axis that may reach the same point. */
export const MAX_OVERLAP = 16;

/**
 * The nearest point of a grid is at most half a cell to either side, or its neighbour's would be nearer.
 * So the window needs the cells that the field spans, and one more. Mirrored, the pattern is two cells long.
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
 * Along one axis, for a field that runs from `low` to `high`: the center, phase and limit that `repeatCell` takes,
 * and how many copies the window holds.
 * @kernel
 */
export function repeatWindow(
  low: number,
  high: number,
  spacing: number,
  count: number,
  mirrored: number,
  out: Vec4,
): void {
  const copies = Math.min(copiesNeeded(low, high, spacing, count, mirrored), MAX_OVERLAP);
  const isEndless = count === ENDLESS;
  const hasMiddle = spacing !== 0 && mirrored <= 0 && Math.abs(low + high) < FAR / 2;
  out[0] = hasMiddle ? (low + high) / 2 : 0;
  out[1] = spacing === 0 ? 0 : fract(((isEndless ? 1 : count) - copies) / 2);
  out[2] = spacing === 0 ? 0 : isEndless ? FAR : (count - copies) / 2;
  out[3] = copies;
}
