import { hypot, type Vec3 } from '../../scalar.ts';
import { cornerRadiusOption, sizeOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { direction } from '../geometry/direction.ts';
import { SLIVER, wedge } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

const normal: Vec3 = [0, 0, 0];

/**
 * A chevron that points up, `thickness` deep from top to bottom. Folded about its axis, it is a leaning bar
 * with three corners that point out, and a notch under the peak.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdChevron(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  thickness: number,
  cornerRadius: number,
): number {
  const depth = Math.min(thickness, 2 * halfHeight);
  direction(2 * halfHeight - depth, halfWidth, normal);
  const steep = normal[0];
  const level = normal[1];
  const radius = Math.min(cornerRadius, (depth * level) / 2, halfWidth / (1 + 2 * steep));
  const drop = radius / Math.max(level, SLIVER);

  const aside = Math.abs(x);
  const pastSide = aside - halfWidth + radius;
  const belowPeak = y + halfHeight - drop;
  const peak = wedge(aside, belowPeak, 0, -1, steep, -level);
  const shoulder = wedge(pastSide, y - halfHeight + depth - drop * (1 - steep), steep, -level, 1, 0);
  const belowNotch = belowPeak - depth;
  const underside =
    aside * level + belowNotch * steep < 0
      ? radius - hypot(aside, belowNotch)
      : wedge(pastSide, y - halfHeight + drop * (1 + steep), 1, 0, -steep, level) - radius;
  return Math.max(Math.max(peak, shoulder) - radius, underside);
}

/**
 * A chevron, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function chevronShape(
  x: number,
  y: number,
  width: number,
  height: number,
  thickness: number,
  cornerRadius: number,
): number {
  return sdChevron(x, y, width / 2, height / 2, thickness, cornerRadius);
}

/** A chevron that points up. Exact. */
export const chevron = /* @__PURE__ */ shape({
  name: 'chevron',
  help: 'A chevron that points up.',
  options: {
    size: /* @__PURE__ */ sizeOption(100, 70),
    width: {
      default: 30,
      min: 0,
      unit: 'length',
      help: 'Full thickness, from the upper edge straight down to the lower. Clamped to fit.',
    },
    cornerRadius: cornerRadiusOption,
  },
  kernel: chevronShape,
  extent: /* @__PURE__ */ extentOf(chevronShape, (width, height) => hypot(width, height) / 2),
  exact: true,
});
