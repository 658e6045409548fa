import { hypot, TINY } from '../scalar.ts';
import { shape } from './shape.ts';

/**
 * A star with one tip straight up. Folded into half a sector, its outline is one edge from a tip to a valley,
 * with an arc at each end; where a point lies along the edge says which of the three is nearest.
 * The fold is Inigo Quilez's.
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
  const nearestTip = 2 * halfSector * Math.floor(Math.atan2(x, -y) / (2 * halfSector) + 0.5);
  const tipX = Math.sin(nearestTip);
  const tipY = -Math.cos(nearestTip);
  const pastTip = x * tipX + y * tipY - radius;
  const aside = Math.abs(y * tipX - x * tipY);

  const valleyX = Math.cos(halfSector);
  const valleyY = Math.sin(halfSector);
  const edge = hypot(innerRadius * valleyX - radius, innerRadius * valleyY);
  if (edge === 0) return hypot(x, y);
  const normalX = (innerRadius * valleyY) / edge;
  const normalY = (radius - innerRadius * valleyX) / edge;
  const along = aside * normalX - pastTip * normalY;
  const across = pastTip * normalX + aside * normalY;

  // How much edge each corner takes per unit of radius. Negative at a corner that points inward.
  const tipTake = normalY / Math.max(normalX, 1e-9);
  const valleyTake = (normalX * valleyY - normalY * valleyX) / Math.max((radius * valleyY) / edge, 1e-9);
  const fit =
    Math.min(radius, innerRadius) > 0 ? edge / (Math.abs(tipTake) + Math.abs(valleyTake) + TINY) : 0;
  const rounding = Math.min(cornerRadius, fit);
  const beforeEdge = rounding * Math.abs(tipTake) - along;
  const afterEdge = along - edge + rounding * Math.abs(valleyTake);
  const inCorner = Math.max(beforeEdge, afterEdge);
  if (inCorner <= 0) return across;
  const bulge = (beforeEdge > afterEdge ? tipTake : valleyTake) < 0 ? -1 : 1;
  return bulge * (hypot(inCorner, across + bulge * rounding) - rounding);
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
  extent(dx, dy, count, radius, innerRadius, cornerRadius) {
    // Seen from very far along a direction, a shape is as near as its furthest point that way.
    const size = Math.max(radius, innerRadius);
    const viewpoint = 1e6 * size;
    const seen = viewpoint - sdStar(dx * viewpoint, dy * viewpoint, count, radius, innerRadius, cornerRadius);
    return Math.min(size, seen + 1e-6 * size);
  },
  exact: true,
});
