import { cornerRadiusOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { shape } from '../shape.ts';
import { sdStar } from '../star.ts';

/**
 * The five-pointed star whose edges line up from tip to tip, with one tip straight up.
 * @kernel
 * @vector p x y
 */
export function sdPentagram(x: number, y: number, radius: number, cornerRadius: number): number {
  return sdStar(x, y, 5, radius, (radius * (3 - Math.sqrt(5))) / 2, cornerRadius);
}

/** The five-pointed star whose edges line up from tip to tip. Exact. */
export const pentagram = /* @__PURE__ */ shape({
  name: 'pentagram',
  help: 'The five-pointed star whose edges line up from tip to tip.',
  options: {
    radius: { default: 52, min: 0, unit: 'length', help: 'From the centre to a tip.' },
    cornerRadius: cornerRadiusOption,
  },
  kernel: sdPentagram,
  extent: /* @__PURE__ */ extentOf(sdPentagram, (radius) => radius),
  exact: true,
});
