import { hypot, TINY } from '../../scalar.ts';
import { sizeOption } from '../common-options.ts';
import { shape } from '../shape.ts';

/**
 * Four tips on the axes, joined by hollow arcs that leave the longer axis at a tangent. Folded into one quadrant it
 * is one arc, as in Inigo Quilez's. The arc is given by its curvature, since its centre leaves for infinity as it flattens.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdRoundedCross(x: number, y: number, halfWidth: number, halfHeight: number): number {
  const isWide = halfWidth >= halfHeight;
  const along = Math.abs(isWide ? x : y);
  const aside = Math.abs(isWide ? y : x);
  const longTip = Math.max(halfWidth, halfHeight);
  const shortTip = Math.min(halfWidth, halfHeight);
  const curvature = (2 * shortTip) / Math.max(longTip * longTip + shortTip * shortTip, TINY);

  const pastLong = along - longTip;
  const pastShort = aside - shortTip;
  const toLong = hypot(pastLong, aside);
  if (pastLong >= 0 || along * (1 - curvature * shortTip) < pastShort * curvature * longTip) {
    return Math.min(toLong, hypot(along, pastShort));
  }
  // The radius less the distance from the centre, above and below multiplied by their sum and the curvature.
  const lift = 2 * aside - curvature * (pastLong * pastLong + aside * aside);
  return lift / (1 + hypot(curvature * pastLong, curvature * aside - 1));
}

/**
 * A rounded cross, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function roundedCrossShape(x: number, y: number, width: number, height: number): number {
  return sdRoundedCross(x, y, width / 2, height / 2);
}

/** A sparkle: four tips joined by hollow arcs. Exact. */
export const roundedCross = /* @__PURE__ */ shape({
  name: 'roundedCross',
  help: 'A sparkle: four tips joined by hollow arcs.',
  options: {
    size: /* @__PURE__ */ sizeOption(100, 100),
  },
  kernel: roundedCrossShape,
  extent: (dx, dy, width, height) => Math.max(Math.abs(dx) * width, Math.abs(dy) * height) / 2,
  exact: true,
});
