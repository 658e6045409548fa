// `normalize` divides a field's value by its slope. It finds the slope from the field's values at four neighbours of
// the point, one step away. That is smooth across a crease, where the true derivative jumps.
import { clamp, hypot, type Vec2 } from '../scalar.ts';

/** `normalize` takes a slope to be at least this, so that a flat spot does not blow its value up. */
export const LEAST_SLOPE = 0.0625;

/** `normalize` takes a slope to be at most this, so that its result has bounds. */
export const MOST_SLOPE = 4;

/** Where the neighbours lie, in steps: left, right, above and below. */
export const NEIGHBORS: readonly Readonly<Vec2>[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/**
 * A value divided by its slope, which is close to the true distance near the edge. After Gabriel Taubin.
 * @kernel
 */
export function opNormalize(value: number, slope: number): number {
  return value / clamp(slope, LEAST_SLOPE, MOST_SLOPE);
}

/**
 * The slope between two values that were taken `step` to either side of a point.
 * @kernel
 */
export function centralDifference(before: number, after: number, step: number): number {
  return (after - before) / (2 * step);
}

/**
 * The steepest slope, from the slopes along two axes.
 * @kernel
 */
export function steepestSlope(slopeX: number, slopeY: number): number {
  return hypot(slopeX, slopeY);
}

/**
 * The steepest slope at a point, from the values at its neighbours.
 * @kernel
 */
export function slopeBetween(
  left: number,
  right: number,
  above: number,
  below: number,
  step: number,
): number {
  return steepestSlope(centralDifference(left, right, step), centralDifference(above, below, step));
}

/**
 * What `normalize` can make of the values within `margin` of `value`, whatever the slope: a middle, and a new margin.
 * @kernel
 */
export function normalizedRange(value: number, margin: number, out: Vec2): void {
  const low = Math.min((value - margin) / LEAST_SLOPE, (value - margin) / MOST_SLOPE);
  const high = Math.max((value + margin) / LEAST_SLOPE, (value + margin) / MOST_SLOPE);
  out[0] = (low + high) / 2;
  out[1] = (high - low) / 2;
}
