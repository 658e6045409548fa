// Whether a cell is simple enough to trace as it is. The cost of a contour follows its bends and corners, and not its
// length, because most cells pass long before they are as small as the tolerance.
import { hypot } from '@isofield/field/internal';
import type { Estimate, Term } from '../terms/term.ts';
import type { Patch } from './patch.ts';

/** Where a cell is sampled, from −1 to 1: the centre, the middles of its sides, its corners, and two odd places. */
const ACROSS = [0, -1, 1, 0, 0, -1, 1, 1, -1, 0.55, -0.4];
const DOWN = [0, 0, 0, -1, 1, -1, -1, 1, 1, -0.35, 0.6];
const [CORNERS, ODD] = [5, 9];

/** The most that the square terms may add up to, as a share of the slope. The normal then turns by 30° at most. */
const MOST_BEND = 0.25;
/** The most that a sample may be off the quadratic, as shares of the slope across half the cell and of the tolerance. */
const [MOST_MISS, MOST_MISS_IN_TOLERANCES] = [0.03, 0.5];
/** A cell with more operands than this is split before they are compared. */
const MOST_SIDES = 16;

/** A term's samples over a cell, and the quadratic that they suggest. */
class Fit {
  readonly values = new Float64Array(ACROSS.length);
  /** How far the values bend away from a plane. */
  bend = 0.5;

  /** Whether the term is so near a gentle quadratic that each of its level curves is one branch, with no detail. */
  isGentle(term: Term, patch: Patch, center: number): boolean {
    const { values } = this;
    const { noise, tolerance } = patch.precision;
    values[0] = center;
    this.#sample(term, patch, 1, CORNERS);
    const slopeX = (values[2] - values[1]) / 2;
    const slopeY = (values[4] - values[3]) / 2;
    const bendX = (values[1] + values[2]) / 2 - center;
    const bendY = (values[3] + values[4]) / 2 - center;
    const slope = hypot(slopeX, slopeY);
    const mostBend = MOST_BEND * slope + noise;
    if (!(Math.abs(bendX) + Math.abs(bendY) <= mostBend)) return false;

    this.#sample(term, patch, CORNERS, ODD);
    const twist = (values[5] - values[6] + values[7] - values[8]) / 4;
    this.bend = Math.abs(bendX) + Math.abs(bendY) + Math.abs(twist) / 2;
    if (!(this.bend <= mostBend)) return false;

    const mostMiss =
      slope * Math.min(MOST_MISS, (2 * MOST_MISS_IN_TOLERANCES * tolerance) / patch.size) + noise;
    let worst = 0;
    for (let index = CORNERS; index < values.length; index++) {
      if (index === ODD) this.#sample(term, patch, ODD, values.length);
      const u = ACROSS[index];
      const v = DOWN[index];
      const expected = center + u * (slopeX + u * bendX + v * twist) + v * (slopeY + v * bendY);
      worst = Math.max(worst, Math.abs(values[index] - expected));
      if (!(worst <= mostMiss)) return false;
    }
    this.bend += 2 * worst;
    return true;
  }

  /** Whether its samples are those of another, times a sign. */
  coincides(other: Fit, sign: number, hair: number): boolean {
    return this.values.every((value, at) => Math.abs(value - sign * other.values[at]) < hair);
  }

  #sample(term: Term, { left, top, right, bottom, level }: Patch, from: number, to: number): void {
    for (let index = from; index < to; index++) {
      this.values[index] =
        term.valueAt(place(left, right, ACROSS[index]), place(top, bottom, DOWN[index])) - level;
    }
  }
}

/** Neighbours must agree on the sign at a corner, so an end is given exactly. */
function place(low: number, high: number, share: number): number {
  if (share === -1) return low;
  return share === 1 ? high : (low + high + share * (high - low)) / 2;
}

/** Decides whether cells need splitting. */
export class Survey {
  /** After a cell passes: its corners' values, clockwise from the top left. */
  readonly corners = new Float64Array(4);
  /** After a cell passes: how far a value along a side may dip below the nearer of its ends. */
  dip = 0.5;
  readonly #fits = [new Fit(), new Fit(), new Fit()];

  passes(patch: Patch, estimate: Estimate): boolean {
    const { size, term, precision } = patch;
    const [fit] = this.#fits;
    const isFine = size <= estimate.grain;
    if (isFine && estimate.creases === 0 && fit.isGentle(term, patch, estimate.value - patch.level)) {
      for (let corner = 0; corner < 4; corner++) this.corners[corner] = fit.values[CORNERS + corner];
      this.dip = fit.bend;
      return true;
    }
    const mayBeSeam = isFine && estimate.creases > 0 && estimate.creases < MOST_SIDES;
    if (size > precision.leastCell && !(mayBeSeam && this.#hasSimpleSides(patch, estimate.creases)))
      return false;
    const { left, top, right, bottom } = patch;
    this.corners[0] = patch.valueAt(left, top);
    this.corners[1] = patch.valueAt(right, top);
    this.corners[2] = patch.valueAt(right, bottom);
    this.corners[3] = patch.valueAt(left, bottom);
    this.dip = estimate.high - estimate.low;
    return true;
  }

  /**
   * Whether at most two edges meet here, which are both straight or coincide. Neither can enclose an island. Shapes
   * that are stacked along one edge count once, or it would be traced in the least cells.
   */
  #hasSimpleSides(patch: Patch, creases: number): boolean {
    const sides = patch.term.sides();
    if (sides?.length !== creases + 1) return false;
    const [x, y] = [(patch.left + patch.right) / 2, (patch.top + patch.bottom) / 2];
    const fits = this.#fits;
    const [a, b] = fits;
    const { hair } = patch.precision;
    let count = 0;
    for (const side of sides) {
      const fit = fits[count];
      if (!fit.isGentle(side, patch, side.valueAt(x, y) - patch.level)) return false;
      if ((count > 0 && fit.coincides(a, 1, hair)) || (count > 1 && fit.coincides(b, 1, hair))) continue;
      if (++count === 1) continue;
      if (count > 2 || !(a.bend + b.bend < hair || a.coincides(b, -1, hair))) return false;
    }
    return true;
  }
}
