import { hypot, type Vec2 } from '../../scalar.ts';
import { foldOctant } from '../geometry/folds.ts';
import { shape } from '../shape.ts';

const folded: Vec2 = [0, 0];

/**
 * Two diagonal strokes with round ends, which fill a square. Folded into one eighth it is one stroke, as in
 * Inigo Quilez's, but for points inside whose way out is by the crook between two arms.
 * @kernel
 * @vector p x y
 */
export function sdRoundedX(x: number, y: number, halfSize: number, halfWidth: number): number {
  foldOctant((x + y) * Math.SQRT1_2, (y - x) * Math.SQRT1_2, folded);
  const along = folded[0];
  const aside = folded[1];
  const radius = Math.min(halfWidth, halfSize);
  const arm = (halfSize - radius) * Math.SQRT2;
  // Arms shorter than the radius meet at their caps, and not at their sides.
  const underCrook = Math.min(arm, radius);
  const crook = (underCrook + Math.sqrt(2 * radius * radius - underCrook * underCrook)) / 2;
  if (aside * (crook - underCrook) > (along - underCrook) * crook)
    return -hypot(along - crook, aside - crook);
  return hypot(Math.max(0, along - arm), aside) - radius;
}

/**
 * An X, by its full size and the full width of its strokes.
 * @kernel
 * @vector p x y
 */
export function roundedXShape(x: number, y: number, size: number, width: number): number {
  return sdRoundedX(x, y, size / 2, width / 2);
}

/** An X of two strokes with round ends. Exact. */
export const roundedX = /* @__PURE__ */ shape({
  name: 'roundedX',
  help: 'An X of two strokes with round ends.',
  options: {
    size: { default: 90, min: 0, unit: 'length', help: 'Full width and height.' },
    width: { default: 24, min: 0, unit: 'length', help: 'Full thickness of the strokes. Clamped to fit.' },
  },
  kernel: roundedXShape,
  extent: (dx, dy, size, width) => {
    const radius = Math.min(width, size) / 2;
    return (Math.abs(dx) + Math.abs(dy)) * (size / 2 - radius) + radius;
  },
  exact: true,
});
