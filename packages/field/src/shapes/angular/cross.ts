import { hypot, type Vec2 } from '../../scalar.ts';
import { cornerRadiusOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { foldOctant } from '../geometry/folds.ts';
import { quadrant } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

const folded: Vec2 = [0, 0];

/**
 * A plus sign. Folded into one eighth, it is the corner of an arm, and the hollow where that meets the next.
 * The fold is Inigo Quilez's.
 * @kernel
 * @vector p x y
 */
export function sdCross(
  x: number,
  y: number,
  halfSize: number,
  halfWidth: number,
  cornerRadius: number,
): number {
  foldOctant(x, y, folded);
  const side = Math.min(halfWidth, halfSize);
  const radius = Math.min(cornerRadius, side, (halfSize - side) / 2);
  const pastEnd = folded[0] - halfSize;
  const hollow = side + radius;
  if (folded[0] < hollow) return Math.max(radius - hypot(folded[0] - hollow, folded[1] - hollow), pastEnd);
  return quadrant(folded[1] - side + radius, pastEnd + radius) - radius;
}

/**
 * A plus sign, by its full size and the full width of its arms.
 * @kernel
 * @vector p x y
 */
export function crossShape(x: number, y: number, size: number, width: number, cornerRadius: number): number {
  return sdCross(x, y, size / 2, width / 2, cornerRadius);
}

/** A plus sign. Exact. */
export const cross = /* @__PURE__ */ shape({
  name: 'cross',
  help: 'A plus sign.',
  options: {
    size: { default: 100, min: 0, unit: 'length', help: 'Full width and height.' },
    width: { default: 32, min: 0, unit: 'length', help: 'Full thickness of the arms. Clamped to fit.' },
    cornerRadius: cornerRadiusOption,
  },
  kernel: crossShape,
  extent: /* @__PURE__ */ extentOf(crossShape, (size) => size),
  exact: true,
});
