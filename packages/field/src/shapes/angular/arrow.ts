import { hypot, type Vec3 } from '../../scalar.ts';
import { cornerRadiusOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { direction } from '../geometry/direction.ts';
import { quadrant, SLIVER, wedge } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

const axis: Vec3 = [0, 0, 0];
const normal: Vec3 = [0, 0, 0];

/**
 * An arrow with its tip at `end`. Folded about its axis, it has a tail, a hollow at the neck, a barb and a tip.
 * The hollow's centre divides the plane among the first three, and the tip's wedge holds them all.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function sdArrow(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  halfWidth: number,
  halfHeadWidth: number,
  headLength: number,
  cornerRadius: number,
): number {
  direction(endX - startX, endY - startY, axis);
  const along = (x - startX) * axis[0] + (y - startY) * axis[1];
  const aside = Math.abs((y - startY) * axis[0] - (x - startX) * axis[1]);
  const head = Math.min(headLength, axis[2]);
  const neck = axis[2] - head;
  const barb = Math.max(halfHeadWidth, halfWidth);
  direction(barb, head, normal);
  const barbFit = ((barb - halfWidth) * normal[1]) / (1 + normal[0] + normal[1]);
  const radius = Math.min(cornerRadius, halfWidth, neck / 2, barbFit);

  const tipCenter = axis[2] - radius / Math.max(normal[0], SLIVER);
  const barbCenter = barb - (radius * (1 + normal[0])) / Math.max(normal[1], SLIVER);
  const toTip = wedge(along - tipCenter, aside, 1, 0, normal[0], normal[1]) - radius;
  const toBarb = wedge(along - neck - radius, aside - barbCenter, normal[0], normal[1], -1, 0) - radius;
  const aheadOfHollow = along - neck + radius;
  const beyondHollow = aside - halfWidth - radius;
  if (aheadOfHollow < 0) {
    const toTail = quadrant(radius - along, aside - halfWidth + radius) - radius;
    return Math.max(toTip, Math.min(toTail, toBarb));
  }
  if (beyondHollow >= 0) return Math.max(toTip, toBarb);
  return Math.max(toTip, -along, radius - hypot(aheadOfHollow, beyondHollow));
}

/**
 * An arrow, by the full widths of its shaft and head.
 * @kernel
 * @vector p x y
 * @vector start startX startY
 * @vector end endX endY
 */
export function arrowShape(
  x: number,
  y: number,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  width: number,
  headWidth: number,
  headLength: number,
  cornerRadius: number,
): number {
  return sdArrow(x, y, startX, startY, endX, endY, width / 2, headWidth / 2, headLength, cornerRadius);
}

/** An arrow from one point to another. Exact. */
export const arrow = /* @__PURE__ */ shape({
  name: 'arrow',
  help: 'An arrow from one point to another.',
  options: {
    from: { default: [-50, 0], unit: 'length', help: 'The middle of the tail.' },
    to: { default: [50, 0], unit: 'length', help: 'The tip.' },
    width: { default: 22, min: 0, unit: 'length', help: 'Full thickness of the shaft.' },
    headWidth: {
      default: 60,
      min: 0,
      unit: 'length',
      help: 'Full width of the head. At least that of the shaft.',
    },
    headLength: { default: 42, min: 0, unit: 'length', help: 'From the tip to the shaft. Clamped to fit.' },
    cornerRadius: cornerRadiusOption,
  },
  kernel: arrowShape,
  extent: /* @__PURE__ */ extentOf(
    arrowShape,
    (startX, startY, endX, endY, width, headWidth) =>
      Math.max(hypot(startX, startY), hypot(endX, endY)) + Math.max(width, headWidth) / 2,
  ),
  exact: true,
});
