// Robert Penner's curves. Each is 0 up to t = 0, and 1 from t = 1.
import { clamp } from '../../scalar.ts';

/** Takes a cubic a tenth past its end. */
export const OVERSHOOT = 1.70158;

/**
 * Starts slowly, by a cube.
 * @kernel
 */
export function easeIn(t: number): number {
  return clamp(t, 0, 1) ** 3;
}

/**
 * Ends slowly: one less the cube of what is left.
 * @kernel
 */
export function easeOut(t: number): number {
  const done = clamp(t, 0, 1);
  return done * (3 - done * (3 - done));
}

/**
 * Starts and ends slowly: a cube for each half.
 * @kernel
 */
export function easeInOut(t: number): number {
  return t < 0.5 ? 4 * easeIn(t) : 1 - 4 * easeIn(1 - t);
}

/**
 * Draws back by a tenth before it starts.
 * @kernel
 */
export function easeInBack(t: number): number {
  const done = clamp(t, 0, 1);
  return done * done * (done - OVERSHOOT * (1 - done));
}

/**
 * Overshoots by a tenth, and settles.
 * @kernel
 */
export function easeOutBack(t: number): number {
  return 1 - easeInBack(1 - t);
}

/**
 * A spring whose swing halves ten times, lowered so that it ends at rest.
 * @kernel
 */
export function easeOutElastic(t: number): number {
  const done = clamp(t, 0, 1);
  const swing = (2 ** (10 - 10 * done) - 1) / 1023;
  return 1 - swing * Math.cos((2 * Math.PI * done) / 0.3);
}

/**
 * A fall that takes one unit of the clock, and three bounces, each half as long as the one before.
 * @kernel
 */
export function easeOutBounce(t: number): number {
  const clock = 2.75 * clamp(t, 0, 1);
  if (clock < 1) return clock ** 2;
  if (clock < 2) return (clock - 1.5) ** 2 + 0.75;
  return clock < 2.5 ? (clock - 2.25) ** 2 + 0.9375 : (clock - 2.625) ** 2 + 0.984375;
}
