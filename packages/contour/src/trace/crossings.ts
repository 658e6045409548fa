// Finds where the curve enters and leaves a cell. Two cells that share a side each see the same crossing, and those two
// are called twins.
import type { Patch, Spot } from './patch.ts';

/** A cell's sides, clockwise on screen. */
export const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3];

/** Where the curve crosses a side of a cell. */
export interface Crossing {
  readonly spot: Spot;
  readonly side: number;
  readonly enters: boolean;
  /** The number of its sample, once it is the end of a strand. */
  sample: number;
}

const DIRECTION_X = [1, 0, -1, 0];
const DIRECTION_Y = [0, 1, 0, -1];

/** A twin is most often among this many of the latest ends. */
const RECENT_ENDS = 12;

/** The crossings of a cell, clockwise. `ends` are those of earlier cells that are still loose. */
export function findCrossings(patch: Patch, ends: readonly Crossing[]): Crossing[] {
  const { corners, dip } = patch;
  const crossings: Crossing[] = [];
  for (let side = TOP; side <= LEFT; side++) {
    const a = corners[side];
    const b = corners[(side + 1) % 4];
    const isCrossed = a < 0 !== b < 0;
    if (!isCrossed && Math.min(Math.abs(a), Math.abs(b)) > dip) continue;
    const x = side === TOP || side === LEFT ? patch.left : patch.right;
    const y = side === TOP || side === RIGHT ? patch.top : patch.bottom;
    const dx = DIRECTION_X[side];
    const dy = DIRECTION_Y[side];
    const length = dx === 0 ? patch.bottom - patch.top : patch.right - patch.left;
    if (isCrossed) {
      const twin = patch.isGentle ? findTwin(patch, ends, side, a < 0) : undefined;
      crossings.push(crossingAt(twin ?? patch.rootOn(x, y, dx, dy, 0, a, length, b), side, a < 0));
      continue;
    }
    const sign = a < 0 ? -1 : 1;
    const height = (along: number) => sign * patch.valueAt(x + along * dx, y + along * dy);
    const deepest = findDip(patch, height, length, sign * a, sign * b);
    if (deepest === undefined) continue;
    const value = sign * height(deepest);
    crossings.push(
      crossingAt(patch.rootOn(x, y, dx, dy, deepest, value, 0, a), side, a < 0),
      crossingAt(patch.rootOn(x, y, dx, dy, deepest, value, length, b), side, a >= 0),
    );
  }
  return crossings;
}

function crossingAt(spot: Spot, side: number, enters: boolean): Crossing {
  return { spot, side, enters, sample: -1 };
}

/** The spot on a side that the cell across it has found already. Only those above and to the left come earlier. */
function findTwin(patch: Patch, ends: readonly Crossing[], side: number, enters: boolean): Spot | undefined {
  if (side !== TOP && side !== LEFT) return undefined;
  for (let at = ends.length - 1; at >= Math.max(0, ends.length - RECENT_ENDS); at--) {
    const end = ends[at];
    if (end.side !== (side + 2) % 4 || end.enters === enters) continue;
    const { x, y } = end.spot;
    const isOnSide =
      side === TOP
        ? y === patch.top && x > patch.left && x < patch.right
        : x === patch.left && y > patch.top && y < patch.bottom;
    if (isOnSide) return end.spot;
  }
  return undefined;
}

/**
 * Where a height that is positive at both ends dips clearly below 0, as it does across a sliver. Such a dip is a V or
 * a U, which lies above its tangents, so it looks where the two nearest ones meet.
 */
function findDip(
  { step, precision }: Patch,
  heightAt: (along: number) => number,
  length: number,
  first: number,
  last: number,
): number | undefined {
  const low = { along: 0, height: first, slope: (heightAt(step) - first) / step };
  if (!(low.slope < 0)) return undefined;
  const high = { along: length, height: last, slope: (last - heightAt(length - step)) / step };
  if (!(high.slope > 0)) return undefined;
  for (let round = 0; round < 12; round++) {
    const span = high.along - low.along;
    const meeting = (low.height - high.height + high.slope * span) / (high.slope - low.slope);
    const isConvex = meeting > 0 && meeting < span;
    const depth = precision.hair * Math.min(1, Math.max(-low.slope, high.slope));
    if (isConvex && low.height + low.slope * meeting > -depth) return undefined;
    const along = low.along + (isConvex ? meeting : span / 2);
    const height = heightAt(along);
    if (height < -depth) return along;
    const slope = (heightAt(along + step) - height) / step;
    Object.assign(slope < 0 ? low : high, { along, height, slope });
  }
  return undefined;
}

/** How badly a chord fits the directions at its ends: 0 if it runs along both. */
function misfit({ spot: a }: Crossing, { spot: b }: Crossing): number {
  const [x, y] = [b.x - a.x, b.y - a.y];
  return 2 - (x * (a.dx + b.dx) + y * (a.dy + b.dy)) / (Math.hypot(x, y) || 1);
}

/** Puts a cell's crossings in pairs that are the ends of one branch, the entry first. Only neighbours can be a pair. */
export function pairCrossings(crossings: Crossing[]): Crossing[] {
  if (crossings.length <= 2)
    return crossings.length === 0 || crossings[0].enters ? crossings : crossings.reverse();
  const branches = crossings.map((one, index) =>
    pairCrossings([one, crossings[(index + 1) % crossings.length]]),
  );
  const misfits = branches.map(([entry, exit]) => misfit(entry, exit));
  // Of four crossings, one choice settles both branches.
  const costs = crossings.length === 4 ? [misfits[0] + misfits[2], misfits[1] + misfits[3]] : misfits;
  const best = branches[Math.max(0, costs.indexOf(Math.min(...costs)))];
  return [...best, ...pairCrossings(crossings.filter((one) => !best.includes(one)))];
}
