import { circle, instances, smoothUnion } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';

export const BACKENDS = ['wasm', 'javascript'] as const;

/** One unit to a pixel, with the origin at the top left. */
export const view = (width, height = width) => ({ width, height, bounds: [0, 0, width, height] });

export function packed(seed, length, low, high) {
  const random = seededRandom(seed);
  return Float32Array.from({ length }, () => low + (high - low) * random());
}

/** Coloured circles that melt together, scattered over a rectangle. `isSorted` lists them from left to right. */
export function blobs(count, width, height = width, isSorted = false) {
  const radius = 0.35 * Math.sqrt((width * height) / count);
  const [xs, ys] = [packed(1, count, 0, width), packed(2, count, 0, height)];
  if (isSorted) xs.sort();
  const dots = instances(circle, {
    center: Float32Array.from({ length: 2 * count }, (_, at) => (at % 2 ? ys : xs)[at >> 1]),
    radius: packed(3, count, radius / 2, 1.5 * radius),
    color: packed(4, 4 * count, 0, 1),
  });
  return smoothUnion([dots], 0.75 * radius);
}

/** The largest difference between two arrays of one length. NaN if either has one. */
export function largestGap(a, b) {
  if (a.length !== b.length) throw new Error(`The lengths differ: ${a.length} and ${b.length}`);
  let gap = 0;
  for (let at = 0; at < a.length; at++) gap = Math.max(gap, Math.abs(a[at] - b[at]));
  return gap;
}
