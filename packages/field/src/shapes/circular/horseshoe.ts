import { hypot } from '../../scalar.ts';
import { radians, TURN } from '../angles.ts';
import { extentOf } from '../extent.ts';
import { bentBar, WHOLE_SWEEP } from '../geometry/sweep.ts';
import { SLIVER } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';
import { sdAnnulus } from './annulus.ts';

/**
 * An arc that is open at the top, with a straight leg at each end. Legs that lean inward stop where they meet.
 * @kernel
 * @vector p x y
 */
export function sdHorseshoe(
  x: number,
  y: number,
  radius: number,
  halfWidth: number,
  sweep: number,
  legLength: number,
): number {
  if (sweep >= WHOLE_SWEEP) return sdAnnulus(x, y, radius, halfWidth);
  const endX = Math.cos(sweep / 2);
  const endY = Math.abs(Math.sin(sweep / 2));
  const innerRadius = Math.max(radius - halfWidth, 0);
  // The margin keeps the legs of a half turn parallel, however π was rounded.
  const toAxis = sweep > Math.PI + 1e-6 ? (innerRadius * endY) / Math.max(-endX, SLIVER) : legLength;
  return bentBar(y, Math.abs(x), endX, endY, innerRadius, radius + halfWidth, Math.min(legLength, toAxis));
}

/**
 * A horseshoe of a given full width.
 * @kernel
 * @vector p x y
 */
export function horseshoeShape(
  x: number,
  y: number,
  radius: number,
  width: number,
  sweep: number,
  legLength: number,
): number {
  return sdHorseshoe(x, y, radius, width / 2, sweep, legLength);
}

/** An arc that is open at the top, with straight legs. Exact. */
export const horseshoe = /* @__PURE__ */ shape({
  name: 'horseshoe',
  help: 'An arc that is open at the top, with straight legs.',
  options: {
    radius: { default: 38, min: 0, unit: 'length', help: 'From the centre to the middle of the band.' },
    width: { default: 20, min: 0, unit: 'length', help: 'Full thickness.' },
    sweep: {
      default: /* @__PURE__ */ radians(220),
      min: 0,
      max: TURN,
      unit: 'angle',
      help: 'How far round the bend goes. Half a turn gives a U.',
    },
    legLength: {
      default: 34,
      min: 0,
      unit: 'length',
      help: 'Of the straight ends. Clamped so that they do not cross.',
    },
  },
  kernel: horseshoeShape,
  extent: /* @__PURE__ */ extentOf(horseshoeShape, (radius, width, _sweep, legLength) =>
    hypot(radius + width / 2, legLength),
  ),
  exact: true,
});
