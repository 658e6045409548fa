import { hypot } from '../scalar.ts';
import { shape } from './shape.ts';

/**
 * A circle: the distance from the centre, less the radius.
 * @kernel
 * @vector p x y
 */
export function sdCircle(x: number, y: number, radius: number): number {
  return hypot(x, y) - radius;
}

/** A filled circle. Exact. */
export const circle = /* @__PURE__ */ shape({
  name: 'circle',
  help: 'A filled circle.',
  options: {
    radius: { default: 50, min: 0, unit: 'length', help: 'From the centre to the edge.' },
  },
  kernel: sdCircle,
  extent: (_dx, _dy, radius) => radius,
  exact: true,
  convex: true,
  smooth: true,
});
