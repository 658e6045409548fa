// Across a hairline or a narrow slot the values form a V, which fits no quadratic until cells are as small as the sliver
// is wide. But each flank of the V is smooth, and can be traced alone in a cell of any size.
import { hypot } from '@isofield/field/internal/geometry';
import type { Values } from '../terms/term.ts';
import { findCrossings } from './crossings.ts';
import { Patch } from './patch.ts';
import { precisionWithin } from './precision.ts';
import { Quadratic } from './quadratic.ts';

/** The line along which a V turns. */
export interface Ridge {
  /** 1 for a sliver, whose values are least there, and −1 for a gap. */
  readonly sign: number;
  /** How far past the level the values get. It is negative if they fall short. */
  readonly depth: number;
  /** That of the flanks. */
  readonly slope: number;
  /** A unit vector across it. */
  readonly acrossX: number;
  readonly acrossY: number;
}

/** A field as it is on one side of a ridge. On the other it is mirrored in the ridge's value, and so runs straight on. */
class Flank implements Values {
  /** The step is a short one, away from the ridge on the flank's own side. */
  constructor(
    private readonly field: Values,
    private readonly ridgeValue: number,
    private readonly sign: number,
    private readonly stepX: number,
    private readonly stepY: number,
  ) {}

  valueAt(x: number, y: number): number {
    const value = this.field.valueAt(x, y);
    const isOwnSide = this.sign * (this.field.valueAt(x + this.stepX, y + this.stepY) - value) > 0;
    return isOwnSide ? value : 2 * this.ridgeValue - value;
  }
}

/** The far flank is probed this share of the cell's size beyond the near edge. A cell's term holds that far out. */
const OVERSHOOT = 1 / 16;
/** In a sliver that is narrower than this many times the rounding, differences would give no direction. */
const LEAST_WIDTH = 1e4;
/** The most points of one cell's ridge that are tried for a break. */
const MOST_PROBES = 4096;

const quadratic = /* @__PURE__ */ new Quadratic();

/** Goes down the slope from a cell's centre, whose value is known, and finds the V that turns near the level. */
export function findRidge(patch: Patch, value: number): Ridge | undefined {
  const { left, top, right, bottom, size } = patch;
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  const { dx, dy } = patch.spotAt(x, y, value);
  const { slope } = patch;
  const sign = value < 0 ? -1 : 1;
  const toEdge = (sign * value) / slope;
  if (!(toEdge < hypot(right - left, bottom - top) / 2)) return undefined;

  const acrossX = sign * dy;
  const acrossY = -sign * dx;
  const far = toEdge + OVERSHOOT * size;
  const beyond = sign * patch.valueAt(x - far * acrossX, y - far * acrossY);
  if (!(beyond > 0)) return undefined;
  // The far flank may be bent, so the second guess starts from just across the first.
  const guess = (slope * OVERSHOOT * size - beyond) / 2;
  const across = toEdge + (guess + Math.abs(guess) / 2 + patch.precision.hair * slope) / slope;
  const height = sign * patch.valueAt(x - across * acrossX, y - across * acrossY);
  const depth = (slope * (across - toEdge) - height) / 2;
  return { sign, depth, slope, acrossX, acrossY };
}

/** A cell's copy with one flank as its field, if that is gentle to within a share of the sliver's width. */
function flankOf(cell: Patch, ridge: Ridge, side: number, halfWidth: number): Patch | undefined {
  const { level, left, top, right, bottom } = cell;
  const { sign, depth, acrossX, acrossY } = ridge;
  const step = Math.min(cell.step, halfWidth / 8);
  const flank = new Flank(
    cell.field,
    level - sign * depth,
    sign,
    side * step * acrossX,
    side * step * acrossY,
  );
  const patch = new Patch(level, precisionWithin(cell.precision, halfWidth / 2));
  patch.set(flank, left, top, right, bottom);
  patch.step = step;
  if (!quadratic.isGentle(flank, patch, patch.valueAt((left + right) / 2, (top + bottom) / 2)))
    return undefined;
  quadratic.describe(patch);
  return patch;
}

/** Whether a sliver runs unbroken along the ridge of the flank that was fitted last. A short break shows only from near. */
function isUnbroken(cell: Patch, { sign, depth, slope, acrossX, acrossY }: Ridge): boolean {
  const { left, top, right, bottom } = cell;
  const [halfWidth, halfHeight] = [(right - left) / 2, (bottom - top) / 2];
  const reach = hypot(halfWidth, halfHeight);
  const stride = Math.max(Math.min(cell.precision.leastCell, depth / slope), (2 * reach) / MOST_PROBES);
  const leastDepth = Math.max(depth / 2, depth - (slope * cell.precision.tolerance) / 2);
  let across = 0;
  for (let along = -reach, rounds = 8; along < reach; along += stride, rounds = 1) {
    // From the last point of the ridge, one step of Newton's method finds the next.
    let x = 0;
    let y = 0;
    for (let round = 0; round <= rounds; round++) {
      if (round > 0) across -= (sign * quadratic.at(x / halfWidth, y / halfHeight) + depth) / slope;
      x = across * acrossX - along * acrossY;
      y = across * acrossY + along * acrossX;
    }
    const isInCell = Math.abs(x) <= halfWidth && Math.abs(y) <= halfHeight;
    if (isInCell && sign * cell.valueAt(left + halfWidth + x, top + halfHeight + y) > -leastDepth)
      return false;
  }
  return true;
}

/** What to trace in a cell that a ridge runs through, if that is all: its flanks, or the cell itself where they don't part. */
export function splitSliver(cell: Patch, ridge: Ridge): Patch[] | undefined {
  const { hair, noise } = cell.precision;
  const leastDepth = hair * Math.min(1, ridge.slope);
  const halfWidth = Math.max(Math.abs(ridge.depth), leastDepth) / ridge.slope;
  // At about the least depth, two cells might disagree on whether there is a sliver.
  if (Math.abs(ridge.depth / leastDepth - 1) < 0.25 || halfWidth < LEAST_WIDTH * noise) return undefined;
  const near = flankOf(cell, ridge, 1, halfWidth);
  if (!near) return undefined;
  if (ridge.depth < leastDepth) {
    cell.takeCorners(Infinity);
    return [cell];
  }
  if (!isUnbroken(cell, ridge)) return undefined;
  const far = flankOf(cell, ridge, -1, halfWidth);
  // Where the sliver ends just short of a side, a flank crosses that side and the true edge does not.
  const isTrue = (flank: Patch) =>
    findCrossings(flank, []).every(({ spot }) => Math.abs(cell.valueAt(spot.x, spot.y)) < leastDepth / 100);
  return far && isTrue(near) && isTrue(far) ? [near, far] : undefined;
}
