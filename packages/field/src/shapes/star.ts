import { hypot, TINY, type Vec2 } from '../scalar.ts';
import { extentOf } from './extent.ts';
import { foldSpokes } from './geometry/folds.ts';
import { SLIVER } from './geometry/wedge.ts';
import { shape } from './shape.ts';

const folded: Vec2 = [0, 0];

/**
 * A star with one tip straight up. Folded into half a sector, its outline is one edge from a tip to a valley,
 * with an arc at each end; where a point lies along the edge says which of the three is nearest.
 * @kernel
 * @vector p x y
 */
export function sdStar(
  x: number,
  y: number,
  count: number,
  radius: number,
  innerRadius: number,
  cornerRadius: number,
): number {
  const halfSector = Math.PI / count;
  foldSpokes(x, y, count, folded);
  const pastTip = folded[0] - radius;
  const aside = folded[1];

  const valleyX = Math.cos(halfSector);
  const valleyY = Math.sin(halfSector);
  const edge = hypot(innerRadius * valleyX - radius, innerRadius * valleyY);
  if (edge === 0) return hypot(x, y);
  const normalX = (innerRadius * valleyY) / edge;
  const normalY = (radius - innerRadius * valleyX) / edge;
  const along = aside * normalX - pastTip * normalY;
  const across = pastTip * normalX + aside * normalY;

  // How much edge each corner takes per unit of radius. Negative at a corner that points inward.
  const tipTake = normalY / Math.max(normalX, SLIVER);
  const valleyTake = (normalX * valleyY - normalY * valleyX) / Math.max((radius * valleyY) / edge, SLIVER);
  const fit =
    Math.min(radius, innerRadius) > 0 ? edge / (Math.abs(tipTake) + Math.abs(valleyTake) + TINY) : 0;
  const rounding = Math.min(cornerRadius, fit);
  const beforeEdge = rounding * Math.abs(tipTake) - along;
  const afterEdge = along - edge + rounding * Math.abs(valleyTake);
  const inCorner = Math.max(beforeEdge, afterEdge);
  const bulge = (beforeEdge > afterEdge ? tipTake : valleyTake) < 0 ? -1 : 1;
  const pastCenter = bulge * across + rounding;
  // Rounding can put a point on the far side of a flat corner just past the edge's end.
  if (inCorner <= Math.max(-pastCenter, 0)) return across;
  return bulge * (hypot(inCorner, pastCenter) - rounding);
}

/** A star with one tip straight up. Exact. */
export const star = /* @__PURE__ */ shape({
  name: 'star',
  help: 'A star with one tip straight up.',
  options: {
    count: {
      default: 5,
      min: 2,
      max: 1000,
      integer: true,
      optional: true,
      unit: 'count',
      help: 'How many tips.',
    },
    radius: { default: 50, min: 0, unit: 'length', help: 'From the centre to a tip.' },
    innerRadius: { default: 22, min: 0, unit: 'length', help: 'From the centre to a valley.' },
    cornerRadius: {
      default: 0,
      min: 0,
      optional: true,
      unit: 'length',
      help: 'Rounds tips and valleys and keeps the edges in place. Clamped to fit.',
    },
  },
  kernel: sdStar,
  extent: /* @__PURE__ */ extentOf(sdStar, (_count, radius, innerRadius) => Math.max(radius, innerRadius)),
  exact: true,
});
