import { hypot } from '../../scalar.ts';
import { shape } from '../shape.ts';
import { besideQuadratic, nearestOnQuadratic } from './quadratic-search.ts';

/** The tips' radius, held to that of the tightest bend in a side, past which the side would crease. */
function blobbyTipRadius(radius: number, pinch: number, tipRadius: number): number {
  return Math.min(tipRadius, radius / (1 + Math.SQRT2 * pinch));
}

/**
 * Four round tips on the axes, joined by parabolas that sag toward the centre. Folded into one octant, the outline is
 * a quadratic Bézier from the diagonal to a tip, grown by the tip's radius. The shape is Inigo Quilez's.
 * @kernel
 * @vector p x y
 */
export function sdBlobbyCross(
  x: number,
  y: number,
  radius: number,
  pinch: number,
  tipRadius: number,
): number {
  const isLevel = Math.abs(x) >= Math.abs(y);
  const along = Math.abs(isLevel ? x : y);
  const aside = Math.abs(isLevel ? y : x);
  const rounding = blobbyTipRadius(radius, pinch, tipRadius);
  const arm = radius - rounding;
  const waist = (arm * (2 - pinch)) / 4;
  const controlX = waist + arm / 4;
  const controlY = waist - arm / 4;
  const t = nearestOnQuadratic(along, aside, arm, 0, controlX, controlY, waist, waist);
  if (t <= 0) return hypot(along - arm, aside) - rounding;
  return besideQuadratic(along, aside, arm, 0, controlX, controlY, waist, waist, t) - rounding;
}

/** A cross of four round tips with hollow sides, like a sparkle. Exact. */
export const blobbyCross = /* @__PURE__ */ shape({
  name: 'blobbyCross',
  help: 'A cross of four round tips with hollow sides, like a sparkle.',
  options: {
    radius: { default: 50, min: 0, unit: 'length', help: 'From the centre to a tip.' },
    pinch: {
      default: 1,
      min: 0,
      max: 1,
      optional: true,
      unit: 'ratio',
      help: 'How far the sides sag. At 0 they are straight, and at 1 they meet the tips along the axes.',
    },
    tipRadius: { default: 7, min: 0, unit: 'length', help: 'Rounds the tips. Clamped to fit.' },
  },
  kernel: sdBlobbyCross,
  extent(dx, dy, radius, pinch, tipRadius) {
    const rounding = blobbyTipRadius(radius, pinch, tipRadius);
    return Math.max(Math.abs(dx), Math.abs(dy)) * (radius - rounding) + rounding;
  },
  exact: true,
});
