import { clamp, hypot, TINY } from '../../scalar.ts';
import { shape } from '../shape.ts';
import { besideQuadratic, nearestOnQuadratic } from './quadratic-search.ts';

/**
 * A parabola cut off by a flat base. Half of its arch is a quadratic Bézier from the tip to a corner.
 * Unless that corner is nearest, the value is the greater of the distances outside the arch and below the base.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdParabolaSegment(x: number, y: number, halfWidth: number, halfHeight: number): number {
  const aside = Math.abs(x);
  const pastBase = y - halfHeight;
  const t = nearestOnQuadratic(aside, y, 0, -halfHeight, halfWidth / 2, -halfHeight, halfWidth, halfHeight);
  if (t >= 1 && pastBase > 0) return hypot(pastBase, Math.max(0, aside - halfWidth));
  const pastArch = besideQuadratic(
    aside,
    y,
    0,
    -halfHeight,
    halfWidth / 2,
    -halfHeight,
    halfWidth,
    halfHeight,
    t,
  );
  return Math.max(pastArch, pastBase);
}

/**
 * A parabola cut off by a flat base, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function parabolaSegmentShape(x: number, y: number, width: number, height: number): number {
  return sdParabolaSegment(x, y, width / 2, height / 2);
}

/** A filled parabolic arch on a flat base. Exact. */
export const parabolaSegment = /* @__PURE__ */ shape({
  name: 'parabolaSegment',
  help: 'A filled parabolic arch on a flat base.',
  options: {
    size: { default: [100, 80], min: 0, uniform: true, unit: 'length', help: 'Full width and height.' },
  },
  kernel: parabolaSegmentShape,
  extent(dx, dy, width, height) {
    const sideways = (Math.abs(dx) * width) / 2;
    const share = clamp(sideways / Math.max(-2 * dy * height, TINY), 0, 1);
    return Math.max(sideways * share + dy * height * (share * share - 0.5), (dy * height) / 2);
  },
  exact: true,
  convex: true,
});
