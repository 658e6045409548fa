import type { Vec3 } from '../../scalar.ts';
import { direction } from '../geometry/direction.ts';
import { shape } from '../shape.ts';
import { besideLens, lensExtent } from './vesica.ts';

const axis: Vec3 = [0, 0, 0];

/**
 * A lens between two tips: a vesica, measured along and across the line that joins them.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function sdOrientedVesica(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  halfWidth: number,
): number {
  direction(endX - startX, endY - startY, axis);
  const halfLength = axis[2] / 2;
  const along = (x - startX) * axis[0] + (y - startY) * axis[1] - halfLength;
  const across = (y - startY) * axis[0] - (x - startX) * axis[1];
  return besideLens(along, across, halfLength, Math.min(halfWidth, halfLength));
}

/**
 * A lens between two tips, by its full width.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function orientedVesicaShape(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  width: number,
): number {
  return sdOrientedVesica(x, y, startX, startY, endX, endY, width / 2);
}

/** A pointed lens between two points. Exact. */
export const orientedVesica = /* @__PURE__ */ shape({
  name: 'orientedVesica',
  help: 'A pointed lens between two points.',
  options: {
    from: { default: [-45, 30], unit: 'length', help: 'One tip.' },
    to: { default: [45, -30], unit: 'length', help: 'The other tip.' },
    width: {
      default: 44,
      min: 0,
      unit: 'length',
      help: 'Full thickness in the middle. Clamped to the length.',
    },
  },
  kernel: orientedVesicaShape,
  extent(dx, dy, startX, startY, endX, endY, width) {
    const toMiddle = (dx * (startX + endX) + dy * (startY + endY)) / 2;
    direction(endX - startX, endY - startY, axis);
    const [axisX, axisY, span] = axis;
    const along = dx * axisX + dy * axisY;
    const across = dy * axisX - dx * axisY;
    return toMiddle + lensExtent(along, across, span / 2, Math.min(width, span) / 2);
  },
  exact: true,
  convex: true,
});
