import { hypot, type Vec3 } from '../../scalar.ts';
import { sdRoundedBox } from '../box.ts';
import { cornerRadiusOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { direction } from '../geometry/direction.ts';
import { shape } from '../shape.ts';

const axis: Vec3 = [0, 0, 0];

/**
 * A box laid from one point to another: an upright one, measured along and across that line.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function sdOrientedBox(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  halfWidth: number,
  cornerRadius: number,
): number {
  direction(endX - startX, endY - startY, axis);
  const along = (x - startX) * axis[0] + (y - startY) * axis[1];
  const aside = Math.abs((y - startY) * axis[0] - (x - startX) * axis[1]);
  return sdRoundedBox(along - axis[2] / 2, aside, axis[2] / 2, halfWidth, cornerRadius);
}

/**
 * A box laid from one point to another, by its full width.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function orientedBoxShape(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  width: number,
  cornerRadius: number,
): number {
  return sdOrientedBox(x, y, startX, startY, endX, endY, width / 2, cornerRadius);
}

/** A rectangle laid from one point to another. Exact. */
export const orientedBox = /* @__PURE__ */ shape({
  name: 'orientedBox',
  help: 'A rectangle laid from one point to another.',
  options: {
    from: { default: [-40, 20], unit: 'length', help: 'The middle of one end.' },
    to: { default: [40, -20], unit: 'length', help: 'The middle of the other end.' },
    width: { default: 36, min: 0, unit: 'length', help: 'Full thickness.' },
    cornerRadius: cornerRadiusOption,
  },
  kernel: orientedBoxShape,
  extent: /* @__PURE__ */ extentOf(
    orientedBoxShape,
    (startX, startY, endX, endY, width) => Math.max(hypot(startX, startY), hypot(endX, endY)) + width / 2,
  ),
  exact: true,
  convex: true,
});
