import { hypot, TINY } from '../../scalar.ts';
import { shape } from '../shape.ts';
import { besideCircle } from './circular-arc.ts';

/**
 * A lens with its tips on the `along` axis, no thicker than it is long. Folded into one quadrant, a point is nearest
 * to the tip if it is past the arc's normal there, and otherwise to the arc. After Inigo Quilez.
 */
export function besideLens(along: number, across: number, halfLength: number, halfThickness: number): number {
  if (halfLength <= TINY) return hypot(along, across);
  const fatness = halfThickness / halfLength;
  const pastTip = Math.abs(along) - halfLength;
  const aside = Math.abs(across);
  if (pastTip * (1 - fatness * fatness) > 2 * fatness * aside) return hypot(pastTip, aside);
  const curvature = (2 * fatness) / (halfLength * (1 + fatness * fatness));
  return besideCircle(along, aside - halfThickness, curvature);
}

/** How far such a lens reaches along a unit direction. */
export function lensExtent(along: number, across: number, halfLength: number, halfThickness: number): number {
  const toTip = Math.abs(along) * halfLength;
  if (halfThickness === 0) return toTip;
  const radius = (halfLength * halfLength + halfThickness * halfThickness) / (2 * halfThickness);
  if (Math.abs(along) * radius >= halfLength) return toTip;
  return Math.abs(across) * halfThickness + (radius * along * along) / (1 + Math.abs(across));
}

/**
 * A lens of two circular arcs, with its tips on the longer axis.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdVesica(x: number, y: number, halfWidth: number, halfHeight: number): number {
  const isWide = halfWidth > halfHeight;
  return besideLens(
    isWide ? x : y,
    isWide ? y : x,
    Math.max(halfWidth, halfHeight),
    Math.min(halfWidth, halfHeight),
  );
}

/**
 * A lens of two circular arcs, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function vesicaShape(x: number, y: number, width: number, height: number): number {
  return sdVesica(x, y, width / 2, height / 2);
}

/** A pointed lens, where two equal circles overlap. Exact. */
export const vesica = /* @__PURE__ */ shape({
  name: 'vesica',
  help: 'A pointed lens, where two equal circles overlap.',
  options: {
    size: {
      default: [56, 100],
      min: 0,
      unit: 'length',
      help: 'Full width and height. The tips are on the longer axis.',
    },
  },
  kernel: vesicaShape,
  extent: (dx, dy, width, height) =>
    width > height ? lensExtent(dx, dy, width / 2, height / 2) : lensExtent(dy, dx, height / 2, width / 2),
  exact: true,
  convex: true,
});
