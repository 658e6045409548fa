import { hypot } from '../../scalar.ts';
import { extentOf } from '../extent.ts';
import { shape } from '../shape.ts';

/**
 * The top `height` of a circle. A point is nearest to the end of the cut if it is past the cut's end and below
 * the radius through it; otherwise the circle and the cut act as in an intersection. After Inigo Quilez.
 * @kernel
 * @vector p x y
 */
export function sdCutDisk(x: number, y: number, radius: number, height: number): number {
  const kept = Math.min(height, 2 * radius);
  const cutY = kept - radius;
  const halfCut = Math.sqrt(kept * (2 * radius - kept));
  const aside = Math.abs(x);
  if (aside > halfCut && y * halfCut > aside * cutY) return hypot(aside - halfCut, y - cutY);
  return Math.max(hypot(x, y) - radius, y - cutY);
}

/** A circle with its bottom cut off level. Exact. */
export const cutDisk = /* @__PURE__ */ shape({
  name: 'cutDisk',
  help: 'A circle with its bottom cut off level.',
  options: {
    radius: { default: 50, min: 0, unit: 'length', help: 'From the centre of the circle to its edge.' },
    height: { default: 76, min: 0, unit: 'length', help: 'From the top down to the cut. Clamped to fit.' },
  },
  kernel: sdCutDisk,
  extent: /* @__PURE__ */ extentOf(sdCutDisk, (radius) => radius),
  exact: true,
  convex: true,
});
