import { hypot } from '../../scalar.ts';
import { shape } from '../shape.ts';
import { besideLens, lensExtent } from './vesica.ts';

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
  const span = hypot(endX - startX, endY - startY);
  if (span === 0) return hypot(x - startX, y - startY);
  const tangentX = (endX - startX) / span;
  const tangentY = (endY - startY) / span;
  const along = (x - startX) * tangentX + (y - startY) * tangentY - span / 2;
  const across = (y - startY) * tangentX - (x - startX) * tangentY;
  return besideLens(along, across, span / 2, Math.min(halfWidth, span / 2));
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
    const span = hypot(endX - startX, endY - startY);
    if (span === 0) return toMiddle;
    const along = (dx * (endX - startX) + dy * (endY - startY)) / span;
    const across = (dy * (endX - startX) - dx * (endY - startY)) / span;
    return toMiddle + lensExtent(along, across, span / 2, Math.min(width, span) / 2);
  },
  exact: true,
  convex: true,
});
