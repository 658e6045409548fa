// Decides whether a cell is simple. It fits a quadratic to a few samples of the field. If the fit is close and bends
// little, the curve crosses the cell as one smooth branch, and can be traced without halving the cell again.
import { hypot } from '@isofield/field/internal/geometry';
import type { Values } from '../terms/term.ts';
import type { Patch } from './patch.ts';

/** Where a cell is sampled, from −1 to 1: the centre, the middles of its sides, its corners, and two odd places. */
const ACROSS = [0, -1, 1, 0, 0, -1, 1, 1, -1, 0.55, -0.4];
const DOWN = [0, 0, 0, -1, 1, -1, -1, 1, 1, -0.35, 0.6];
const [CORNERS, ODD] = [5, 9];

/** The most that the square terms may add up to, as a share of the slope. The normal then turns by 30° at most. */
const MOST_BEND = 0.25;
/** The most that a sample may be off the quadratic, as shares of the slope across half the cell and of the tolerance. */
const [MOST_MISS, MOST_MISS_IN_TOLERANCES] = [0.03, 0.5];
/** Where no corner or nick can hide, the quadratic need only show that the curve is one branch. */
const MOST_SMOOTH_MISS = 0.08;

/** A field's samples over a cell, and the quadratic that they suggest. */
export class Quadratic {
  readonly values = new Float64Array(ACROSS.length);
  /** How far the values bend away from a plane. */
  bend = 0.5;
  /** How far they rise from the centre to a side. */
  slope = 0.5;
  #slopeX = 0.5;
  #slopeY = 0.5;
  #bendX = 0.5;
  #bendY = 0.5;
  #twist = 0.5;

  /** Whether the field is so near a gentle quadratic that each of its level curves is one branch, with no detail. */
  isGentle(field: Values, patch: Patch, center: number): boolean {
    const { values } = this;
    const { noise, tolerance, sag } = patch.precision;
    values[0] = center;
    this.#sample(field, patch, 1, CORNERS);
    this.#slopeX = (values[2] - values[1]) / 2;
    this.#slopeY = (values[4] - values[3]) / 2;
    this.#bendX = (values[1] + values[2]) / 2 - center;
    this.#bendY = (values[3] + values[4]) / 2 - center;
    this.slope = hypot(this.#slopeX, this.#slopeY);
    this.bend = Math.abs(this.#bendX) + Math.abs(this.#bendY);
    const mostBend = MOST_BEND * this.slope + noise;
    if (!(this.bend <= mostBend)) return false;

    this.#sample(field, patch, CORNERS, ODD);
    this.#twist = (values[5] - values[6] + values[7] - values[8]) / 4;
    this.bend += Math.abs(this.#twist) / 2;
    if (!(this.bend <= mostBend)) return false;

    const isSmooth = patch.size <= (field.smoothOver?.(sag) ?? 0);
    const share = isSmooth
      ? MOST_SMOOTH_MISS
      : Math.min(MOST_MISS, (2 * MOST_MISS_IN_TOLERANCES * tolerance) / patch.size);
    const mostMiss = share * this.slope + noise;
    let worst = 0;
    for (let index = CORNERS; index < values.length; index++) {
      if (index === ODD) this.#sample(field, patch, ODD, values.length);
      worst = Math.max(worst, Math.abs(values[index] - this.at(ACROSS[index], DOWN[index])));
      if (!(worst <= mostMiss)) return false;
    }
    this.bend += 2 * worst;
    return true;
  }

  /** The quadratic's value at a place in its cell, which runs from −1 to 1 each way. */
  at(u: number, v: number): number {
    return (
      this.values[0] +
      u * (this.#slopeX + u * this.#bendX + v * this.#twist) +
      v * (this.#slopeY + v * this.#bendY)
    );
  }

  /** Tells a cell what the fit, which is gentle, has found. */
  describe(patch: Patch): void {
    for (let corner = 0; corner < 4; corner++) patch.corners[corner] = this.values[CORNERS + corner];
    patch.dip = this.bend;
    patch.slope = (2 * this.slope) / patch.size;
    patch.isGentle = true;
  }

  /** Whether the centre and the middles of the sides, which are always sampled, are on one side of the level. */
  isOneSided(): boolean {
    const { values } = this;
    for (let index = 1; index < CORNERS; index++) if (values[index] < 0 !== values[0] < 0) return false;
    return true;
  }

  /** Whether the curve of a gentle fit only grazes the cell, so that another might lie just behind it unseen. */
  grazes(margin: number): boolean {
    const { values } = this;
    const sign = values[0] < 0 ? -1 : 1;
    let least = Infinity;
    for (let index = 1; index < ODD; index++) least = Math.min(least, sign * values[index]);
    return Math.abs(least) < this.bend / 4 + margin;
  }

  /** Whether its samples are those of another, times a sign. */
  coincides(other: Quadratic, sign: number, hair: number): boolean {
    return this.values.every((value, at) => Math.abs(value - sign * other.values[at]) < hair);
  }

  #sample(field: Values, { left, top, right, bottom, level }: Patch, from: number, to: number): void {
    for (let index = from; index < to; index++) {
      this.values[index] =
        field.valueAt(place(left, right, ACROSS[index]), place(top, bottom, DOWN[index])) - level;
    }
  }
}

/** Neighbours must agree on the sign at a corner, so an end is given exactly. */
function place(low: number, high: number, share: number): number {
  if (share === -1) return low;
  return share === 1 ? high : (low + high + share * (high - low)) / 2;
}
