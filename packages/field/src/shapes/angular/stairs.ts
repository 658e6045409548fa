import { clamp, hypot, TINY } from '../../scalar.ts';
import { sdRoundedBox } from '../box.ts';
import { cornerRadiusOption, sizeOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { quadrant } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

/**
 * The distance from above to `count` steps, with y running up from the first nose. Below them only the sign holds.
 * Along the flight a point falls between two noses, and is nearest to one of those steps or to the hollow between.
 * @vector p x y
 * @vector stepSize run rise
 */
function overSteps(x: number, y: number, run: number, rise: number, count: number, radius: number): number {
  const alongFlight = ((x - radius) * run + (y + radius) * rise) / Math.max(run * run + rise * rise, TINY);
  const index = clamp(Math.floor(alongFlight), 0, count - 1);
  const ahead = x - radius - index * run;
  const above = y + radius - index * rise;
  const toStep = quadrant(-ahead, above) - radius;
  if (index === count - 1) return toStep;
  const pastHollow = ahead - run + 2 * radius;
  if (pastHollow > 0 && above < 2 * radius) return radius - hypot(pastHollow, above - 2 * radius);
  return Math.min(toStep, quadrant(run - ahead, above - rise) - radius);
}

/**
 * Stairs that rise to the right, cut from a box. Seen from inside, the air above them is stairs upside down.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdStairs(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  count: number,
  cornerRadius: number,
): number {
  const run = (2 * halfWidth) / count;
  const rise = (2 * halfHeight) / count;
  const radius = Math.min(cornerRadius, run / 2, rise / 2);
  let toSteps = overSteps(x + halfWidth, halfHeight - rise - y, run, rise, count, radius);
  if (toSteps < 0) toSteps = -overSteps(halfWidth - x, halfHeight + y, run, rise, count + 1, radius);
  return Math.max(sdRoundedBox(x, y, halfWidth, halfHeight, radius), toSteps);
}

/**
 * A flight of stairs, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function stairsShape(
  x: number,
  y: number,
  width: number,
  height: number,
  count: number,
  cornerRadius: number,
): number {
  return sdStairs(x, y, width / 2, height / 2, count, cornerRadius);
}

/** A flight of stairs that rises to the right. Exact. */
export const stairs = /* @__PURE__ */ shape({
  name: 'stairs',
  help: 'A flight of stairs that rises to the right.',
  options: {
    size: /* @__PURE__ */ sizeOption(100, 80),
    count: { default: 4, min: 1, max: 1000, integer: true, unit: 'count', help: 'How many steps.' },
    cornerRadius: cornerRadiusOption,
  },
  kernel: stairsShape,
  extent: /* @__PURE__ */ extentOf(stairsShape, (width, height) => hypot(width, height) / 2),
  exact: true,
});
