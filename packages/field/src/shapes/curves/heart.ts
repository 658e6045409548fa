import { hypot } from '../../scalar.ts';
import { shape } from '../shape.ts';

/** The radius of lobes that meet at a right angle and span the width, held so that the point stays below them. */
function lobeRadius(halfWidth: number, halfHeight: number): number {
  return Math.min(halfWidth, 1.5 * halfHeight) / (1 + Math.SQRT1_2);
}

/**
 * A heart with its point down. Each half is a tangent from the point to a round lobe, which ends at the cleft.
 * Outside the lobe's sector, the nearest of the point, the tangent and the cleft gives the value. After Inigo Quilez.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdHeart(x: number, y: number, halfWidth: number, halfHeight: number): number {
  const radius = lobeRadius(halfWidth, halfHeight);
  const lobeAside = radius * Math.SQRT1_2;
  const lobeAbove = 2 * halfHeight - radius;
  const toLobe = hypot(lobeAside, lobeAbove);
  if (toLobe === 0) return hypot(x, y);
  const sin = radius / toLobe;
  const cos = Math.sqrt(1 - sin * sin);
  const sideX = (lobeAside * cos + lobeAbove * sin) / toLobe;
  const sideY = (lobeAbove * cos - lobeAside * sin) / toLobe;

  const aside = Math.abs(x);
  const above = halfHeight - y;
  const along = aside * sideX + above * sideY;
  const fromLobeX = aside - lobeAside;
  const fromLobeY = above - lobeAbove;
  const facesLobe = fromLobeX > 0 ? along > toLobe * cos : fromLobeX + fromLobeY >= 0;
  if (facesLobe) return hypot(fromLobeX, fromLobeY) - radius;
  if (along < 0) return hypot(aside, above);
  return Math.max(aside * sideY - above * sideX, -hypot(aside, fromLobeY - lobeAside));
}

/**
 * A heart, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function heartShape(x: number, y: number, width: number, height: number): number {
  return sdHeart(x, y, width / 2, height / 2);
}

/** A heart with its point down. Exact. */
export const heart = /* @__PURE__ */ shape({
  name: 'heart',
  help: 'A heart with its point down.',
  options: {
    size: {
      default: [100, 90],
      min: 0,
      uniform: true,
      unit: 'length',
      help: 'Full width and height. The width is clamped to one and a half times the height.',
    },
  },
  kernel: heartShape,
  extent(dx, dy, width, height) {
    const radius = lobeRadius(width / 2, height / 2);
    const toLobe = Math.abs(dx) * radius * Math.SQRT1_2 + dy * (radius - height / 2);
    return Math.max((dy * height) / 2, toLobe + radius);
  },
  exact: true,
});
