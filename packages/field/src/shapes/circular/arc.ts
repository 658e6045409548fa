import { hypot, type Vec2 } from '../../scalar.ts';
import { startOption, sweepOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { foldAbout } from '../geometry/folds.ts';
import { bentBar, isSwept, WHOLE_SWEEP } from '../geometry/sweep.ts';
import { shape } from '../shape.ts';
import { sdAnnulus } from './annulus.ts';

const folded: Vec2 = [0, 0];

/**
 * Part of a circular band, with its ends cut along the radius.
 * @kernel
 * @vector p x y
 */
export function sdFlatArc(
  x: number,
  y: number,
  radius: number,
  halfWidth: number,
  start: number,
  sweep: number,
): number {
  if (Math.abs(sweep) >= WHOLE_SWEEP) return sdAnnulus(x, y, radius, halfWidth);
  foldAbout(x, y, start + sweep / 2, folded);
  const endX = Math.cos(sweep / 2);
  const endY = Math.abs(Math.sin(sweep / 2));
  return bentBar(folded[0], folded[1], endX, endY, Math.max(radius - halfWidth, 0), radius + halfWidth, 0);
}

/**
 * Part of a circular band, with round ends. Folded about its middle, a point is nearest to the circle or to the end,
 * as Inigo Quilez has it. Where the two caps overlap, the way out from inside is by a cusp at which they cross.
 * @kernel
 * @vector p x y
 */
export function sdArc(
  x: number,
  y: number,
  radius: number,
  halfWidth: number,
  start: number,
  sweep: number,
): number {
  if (Math.abs(sweep) >= WHOLE_SWEEP) return sdAnnulus(x, y, radius, halfWidth);
  foldAbout(x, y, start + sweep / 2, folded);
  const endX = Math.cos(sweep / 2);
  const endY = Math.abs(Math.sin(sweep / 2));
  const capAside = radius * endY;
  const pastCap = folded[0] - radius * endX;
  const halfOverlap = Math.sqrt(Math.max((halfWidth - capAside) * (halfWidth + capAside), 0));
  const hasHole = halfWidth < radius;
  // The cusp nearer the centre is buried too, unless the band has a hole.
  const towardCusp = hasHole ? Math.abs(pastCap) : -pastCap;
  const toCusp = hypot(towardCusp - halfOverlap, folded[1]);
  if (isSwept(folded[0], folded[1], endX, endY)) {
    const toBand = sdAnnulus(x, y, radius, halfWidth);
    return hasHole ? toBand : Math.max(toBand, -toCusp);
  }
  // Short of the line from the cap's centre to the cusp, the way straight out ends inside the other cap.
  const towardAxis = capAside - folded[1];
  const isBuried = towardAxis > 0 && towardCusp * capAside < towardAxis * halfOverlap;
  return isBuried ? -toCusp : hypot(pastCap, towardAxis) - halfWidth;
}

/**
 * An arc of a given full width. `caps` is 0 for round and 1 for flat. With no sweep it has no caps, and so no area.
 * @kernel
 * @vector p x y
 */
export function arcShape(
  x: number,
  y: number,
  radius: number,
  width: number,
  start: number,
  sweep: number,
  caps: number,
): number {
  if (caps === 0 && sweep !== 0) return sdArc(x, y, radius, width / 2, start, sweep);
  return sdFlatArc(x, y, radius, width / 2, start, sweep);
}

/** Part of a circular band. Exact. */
export const arc = /* @__PURE__ */ shape({
  name: 'arc',
  help: 'Part of a circular band.',
  options: {
    radius: { default: 40, min: 0, unit: 'length', help: 'From the centre to the middle of the band.' },
    width: { default: 20, min: 0, unit: 'length', help: 'Full thickness.' },
    start: startOption,
    sweep: sweepOption,
    caps: {
      default: 'round',
      choices: ['round', 'flat'],
      optional: true,
      unit: 'choice',
      help: 'Round caps reach past the sweep; flat ones end with it.',
    },
  },
  kernel: arcShape,
  extent: /* @__PURE__ */ extentOf(arcShape, (radius, width) => radius + width / 2),
  exact: true,
});
