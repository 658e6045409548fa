import { circle2, sample2d, smoothUnion } from '@thi.ng/geom-sdf';
import type { Blobs } from '../scenes.ts';

/** A run of the baseline tests about this many circles at most, which takes it about a third of a second. */
const MOST_TESTS = 10_000_000;

/**
 * Samples circles with @thi.ng/geom-sdf. It tests every circle at every point, so a coarser grid over the same
 * square does `1 / scale` of the work. With `reuses`, every run fills the same array.
 */
export function prepareBaseline({ centers, radii, k }: Blobs, side: number, reuses = false) {
  const circles = Array.from(radii, (radius, at) => circle2([centers[2 * at], centers[2 * at + 1]], radius));
  const field = smoothUnion(k, circles);
  const points = Math.min(side, Math.ceil(Math.sqrt(MOST_TESTS / radii.length)));
  // From the first pixel's centre to the last one's. It reads nothing else of a rectangle.
  const square = { pos: [0.5, 0.5], size: [side - 1, side - 1] } as unknown as Parameters<typeof sample2d>[1];
  const into = reuses ? new Float32Array(points * points) : undefined;
  return {
    run: () => sample2d(field, square, [points, points], undefined, into),
    scale: (side / points) ** 2,
  };
}
