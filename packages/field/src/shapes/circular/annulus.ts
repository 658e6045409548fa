import { hypot } from '../../scalar.ts';
import { shape } from '../shape.ts';

/**
 * A band around a circle. Once the band reaches the centre, it has no inner edge.
 * @kernel
 * @vector p x y
 */
export function sdAnnulus(x: number, y: number, radius: number, halfWidth: number): number {
  const fromCenter = hypot(x, y);
  const pastRim = fromCenter - (radius + halfWidth);
  return halfWidth < radius ? Math.max(pastRim, radius - halfWidth - fromCenter) : pastRim;
}

/**
 * A band of a given full width around a circle.
 * @kernel
 * @vector p x y
 */
export function annulusShape(x: number, y: number, radius: number, width: number): number {
  return sdAnnulus(x, y, radius, width / 2);
}

/** A circular band. Exact. */
export const annulus = /* @__PURE__ */ shape({
  name: 'annulus',
  help: 'A circular band.',
  options: {
    radius: { default: 40, min: 0, unit: 'length', help: 'From the centre to the middle of the band.' },
    width: { default: 20, min: 0, unit: 'length', help: 'Full thickness.' },
  },
  kernel: annulusShape,
  extent: (_dx, _dy, radius, width) => radius + width / 2,
  exact: true,
});
