import { shape } from '../shape.ts';
import { sdCutDisk } from './cut-disk.ts';

/**
 * The half of a circle above the x axis.
 * @kernel
 * @vector p x y
 */
export function sdSemicircle(x: number, y: number, radius: number): number {
  return sdCutDisk(x, y, radius, radius);
}

/** The top half of a circle. Exact. */
export const semicircle = /* @__PURE__ */ shape({
  name: 'semicircle',
  help: 'The top half of a circle.',
  options: {
    radius: { default: 50, min: 0, unit: 'length', help: 'From the middle of the flat edge to the rim.' },
  },
  kernel: sdSemicircle,
  extent: (dx, dy, radius) => (dy > 0 ? Math.abs(dx) : 1) * radius,
  exact: true,
  convex: true,
});
