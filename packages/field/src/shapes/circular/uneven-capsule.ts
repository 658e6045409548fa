import { hypot, type Vec3 } from '../../scalar.ts';
import { direction } from '../geometry/direction.ts';
import { shape } from '../shape.ts';

const axis: Vec3 = [0, 0, 0];

/**
 * Two circles and the tangents that join them. Where a point lies along a tangent says which of the three is
 * nearest. After Inigo Quilez.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function sdUnevenCapsule(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  startRadius: number,
  endRadius: number,
): number {
  direction(endX - startX, endY - startY, axis);
  const along = (x - startX) * axis[0] + (y - startY) * axis[1];
  const aside = Math.abs((y - startY) * axis[0] - (x - startX) * axis[1]);
  const toStart = hypot(along, aside) - startRadius;
  const toEnd = hypot(along - axis[2], aside) - endRadius;
  const narrowing = startRadius - endRadius;
  if (axis[2] <= Math.abs(narrowing)) return narrowing > 0 ? toStart : toEnd;

  const sine = narrowing / axis[2];
  const cosine = Math.sqrt((1 - sine) * (1 + sine));
  const alongTangent = along * cosine - aside * sine;
  if (alongTangent < 0) return toStart;
  if (alongTangent > axis[2] * cosine) return toEnd;
  return along * sine + aside * cosine - startRadius;
}

/** Two circles of different sizes, joined by their tangents. Exact. */
export const unevenCapsule = /* @__PURE__ */ shape({
  name: 'unevenCapsule',
  help: 'Two circles of different sizes, joined by their tangents.',
  options: {
    from: { default: [0, 20], unit: 'length', help: 'The centre of one circle.' },
    to: { default: [0, -36], unit: 'length', help: 'The centre of the other.' },
    fromRadius: { default: 30, min: 0, unit: 'length', help: 'The radius of the first circle.' },
    toRadius: { default: 14, min: 0, unit: 'length', help: 'The radius of the second.' },
  },
  kernel: sdUnevenCapsule,
  extent: (dx, dy, startX, startY, endX, endY, startRadius, endRadius) =>
    Math.max(dx * startX + dy * startY + startRadius, dx * endX + dy * endY + endRadius),
  exact: true,
  convex: true,
});
