import { clamp } from '../scalar.ts';

export type Interval = readonly [low: number, high: number];

/** The values that a kernel can give, if it only rises or only falls with each argument on each side of zero. */
export function rangeOfKernel(kernel: (a: number, b: number) => number, a: Interval, b: Interval): Interval {
  let [low, high] = [Infinity, -Infinity];
  for (const first of [a[0], clamp(0, a[0], a[1]), a[1]]) {
    for (const second of [b[0], clamp(0, b[0], b[1]), b[1]]) {
      const value = kernel(first, second);
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
  }
  return [low, high];
}
