import { cornerRadiusOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { shape } from '../shape.ts';
import { sdStar } from '../star.ts';

/**
 * The six-pointed star of two equilateral triangles, with one tip straight up.
 * @kernel
 * @vector p x y
 */
export function sdHexagram(x: number, y: number, radius: number, cornerRadius: number): number {
  return sdStar(x, y, 6, radius, radius / Math.sqrt(3), cornerRadius);
}

/** The six-pointed star of two equilateral triangles. Exact. */
export const hexagram = /* @__PURE__ */ shape({
  name: 'hexagram',
  help: 'The six-pointed star of two equilateral triangles.',
  options: {
    radius: { default: 52, min: 0, unit: 'length', help: 'From the centre to a tip.' },
    cornerRadius: cornerRadiusOption,
  },
  kernel: sdHexagram,
  extent: /* @__PURE__ */ extentOf(sdHexagram, (radius) => radius),
  exact: true,
});
