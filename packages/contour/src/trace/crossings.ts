import type { Patch, Spot } from './patch.ts';

/** A cell's sides, clockwise on screen. */
export const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3];

/** Where the curve crosses a side of a cell. */
export interface Crossing {
  readonly spot: Spot;
  readonly side: number;
  readonly enters: boolean;
}

const DIRECTION_X = [1, 0, -1, 0];
const DIRECTION_Y = [0, 1, 0, -1];

/** The crossings of a cell, clockwise, from its corners' values and from how far the value may dip between them. */
export function findCrossings(patch: Patch, corners: Float64Array, dip: number): Crossing[] {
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
      crossings.push({ spot: patch.rootOn(x, y, dx, dy, 0, a, length, b), side, enters: a < 0 });
      continue;
    }
    const sign = a < 0 ? -1 : 1;
    const height = (along: number) => sign * patch.valueAt(x + along * dx, y + along * dy);
    const deepest = findDip(patch, height, length, sign * a, sign * b);
    if (deepest === undefined) continue;
    const value = sign * height(deepest);
    crossings.push(
      { spot: patch.rootOn(x, y, dx, dy, deepest, value, 0, a), side, enters: a < 0 },
      { spot: patch.rootOn(x, y, dx, dy, deepest, value, length, b), side, enters: a >= 0 },
    );
  }
  return crossings;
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

/** Takes out of the list the two neighbours that fit best as the ends of one branch, the entry first. */
export function takeBranch(crossings: Crossing[]): [Crossing, Crossing] {
  const branchAt = (index: number): [Crossing, Crossing] => {
    const [a, b] = [crossings[index], crossings[(index + 1) % crossings.length]];
    return a.enters ? [a, b] : [b, a];
  };
  let best = 0;
  if (crossings.length > 2) {
    const misfits = crossings.map((_, index) => misfit(...branchAt(index)));
    // Of four crossings, one choice settles both branches.
    const costs = crossings.length === 4 ? [misfits[0] + misfits[2], misfits[1] + misfits[3]] : misfits;
    best = Math.max(0, costs.indexOf(Math.min(...costs)));
  }
  const branch = branchAt(best);
  if (best + 1 < crossings.length) crossings.splice(best, 2);
  else crossings.splice(0, crossings.length, ...crossings.slice(1, -1));
  return branch;
}
