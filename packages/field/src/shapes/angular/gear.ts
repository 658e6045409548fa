import { hypot, type Vec2, type Vec3 } from '../../scalar.ts';
import { cornerRadiusOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { direction } from '../geometry/direction.ts';
import { foldSpokes } from '../geometry/folds.ts';
import { SLIVER, wedge } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

const folded: Vec2 = [0, 0];
const normal: Vec3 = [0, 0, 0];

/**
 * Half a tooth on the x axis and half the gap beside it: a level top, a flank, and a floor with the normal `gap`.
 * The tip points out; the root points either way. Each edge counts only for points that lie over it.
 * @vector p x y
 * @vector tip tipX tipY
 * @vector root rootX rootY
 * @vector gap gapX gapY
 */
function toHalfTooth(
  x: number,
  y: number,
  tipX: number,
  tipY: number,
  rootX: number,
  rootY: number,
  gapX: number,
  gapY: number,
  cornerRadius: number,
): number {
  direction(rootY - tipY, tipX - rootX, normal);
  const rootCosine = normal[0] * gapX + normal[1] * gapY;
  const rootSine = normal[0] * gapY - normal[1] * gapX;
  // How much edge each corner takes per unit of radius.
  const tipTake = Math.max(normal[1] / (1 + normal[0]), SLIVER);
  const rootTake = Math.max(Math.abs(rootSine) / (1 + rootCosine), SLIVER);
  const halfFloor = Math.max(rootX * gapY - rootY * gapX, 0);
  const radius = Math.min(
    cornerRadius,
    tipY / tipTake,
    halfFloor / rootTake,
    normal[2] / (tipTake + rootTake),
  );

  const along = (y - tipY) * normal[0] - (x - tipX) * normal[1];
  const pastFlank = along - normal[2] + radius * rootTake;
  const pastTop = y - tipY + radius * tipTake;
  let nearest = (x - tipX) * normal[0] + (y - tipY) * normal[1];
  if (along < radius * tipTake) {
    nearest = wedge(x - tipX + radius, pastTop, 1, 0, normal[0], normal[1]) - radius;
  } else if (pastFlank > 0) {
    const bulge = rootSine < 0 ? -1 : 1;
    nearest =
      bulge * (wedge(bulge * nearest + radius, pastFlank, 1, 0, rootCosine, Math.abs(rootSine)) - radius);
  }
  if (pastTop < 0 && Math.abs(x - tipX) < Math.abs(nearest)) nearest = x - tipX;
  const overFloor = (x - rootX) * gapX + (y - rootY) * gapY;
  const isOverFloor = (y - rootY) * gapX - (x - rootX) * gapY > radius * rootTake;
  return isOverFloor && Math.abs(overFloor) < Math.abs(nearest) ? overFloor : nearest;
}

/**
 * A gear of straight edges with one tooth straight up. Its corners lie on two circles, and a tooth takes
 * `toothShare` of its sector, less at the tip and more at the root by `taper`.
 * @kernel
 * @vector p x y
 */
export function sdGear(
  x: number,
  y: number,
  count: number,
  radius: number,
  innerRadius: number,
  toothShare: number,
  taper: number,
  holeRadius: number,
  cornerRadius: number,
): number {
  foldSpokes(x, y, count, folded);
  const halfSector = Math.PI / count;
  const flare = taper * Math.min(toothShare, 1 - toothShare);
  const tipAngle = halfSector * (toothShare - flare);
  const rootAngle = halfSector * (toothShare + flare);
  const rootRadius = Math.min(innerRadius, radius);
  const gapX = Math.cos(halfSector);
  const toTeeth = toHalfTooth(
    folded[0],
    folded[1],
    radius * Math.cos(tipAngle),
    radius * Math.sin(tipAngle),
    rootRadius * Math.cos(rootAngle),
    rootRadius * Math.sin(rootAngle),
    gapX,
    Math.sin(halfSector),
    cornerRadius,
  );
  const hole = Math.min(holeRadius, rootRadius * gapX);
  return hole > 0 ? Math.max(toTeeth, hole - hypot(x, y)) : toTeeth;
}

/** A gear with straight-sided teeth, one of them straight up. Exact. */
export const gear = /* @__PURE__ */ shape({
  name: 'gear',
  help: 'A gear with straight-sided teeth, one of them straight up.',
  options: {
    count: { default: 8, min: 3, max: 1000, integer: true, unit: 'count', help: 'How many teeth.' },
    radius: { default: 50, min: 0, unit: 'length', help: 'From the centre to the tips of the teeth.' },
    innerRadius: {
      default: 37,
      min: 0,
      unit: 'length',
      help: 'From the centre to their roots. At most the radius.',
    },
    toothShare: {
      default: 0.5,
      min: 0.1,
      max: 0.9,
      optional: true,
      unit: 'ratio',
      help: 'How much of the way round is tooth, and not gap.',
    },
    taper: {
      default: 0.3,
      min: 0,
      max: 1,
      optional: true,
      unit: 'ratio',
      help: 'At 0 the flanks point at the centre. At 1 the teeth or the gaps come to a point.',
    },
    holeRadius: {
      default: 0,
      min: 0,
      optional: true,
      unit: 'length',
      help: 'Of a round hole in the middle. Clamped to fit.',
    },
    cornerRadius: cornerRadiusOption,
  },
  kernel: sdGear,
  extent: /* @__PURE__ */ extentOf(sdGear, (_count, radius) => radius),
  exact: true,
});
