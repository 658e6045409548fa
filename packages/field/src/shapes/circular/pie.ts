import { startOption, sweepOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { shape } from '../shape.ts';
import { sdFlatArc } from './arc.ts';

/**
 * A slice of a circle: an arc so wide that it reaches the centre.
 * @kernel
 * @vector p x y
 */
export function sdPie(x: number, y: number, radius: number, start: number, sweep: number): number {
  return sdFlatArc(x, y, radius / 2, radius / 2, start, sweep);
}

/** A slice of a circle. Exact. */
export const pie = /* @__PURE__ */ shape({
  name: 'pie',
  help: 'A slice of a circle.',
  options: {
    radius: { default: 50, min: 0, unit: 'length', help: 'From the centre to the rim.' },
    start: startOption,
    sweep: sweepOption,
  },
  kernel: sdPie,
  extent: /* @__PURE__ */ extentOf(sdPie, (radius) => radius),
  exact: true,
});
