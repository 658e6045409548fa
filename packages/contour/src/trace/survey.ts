// Whether a cell is simple enough to trace as it is. The cost of a contour follows its bends and corners, and not its
// length, because most cells pass long before they are as small as the tolerance.
import type { Estimate, Term } from '../terms/term.ts';
import type { Patch } from './patch.ts';
import { Quadratic } from './quadratic.ts';
import { findRidge, splitSliver } from './sliver.ts';

/** A cell with more operands than this is split before they are compared. */
const MOST_SIDES = 16;
/** Below this many times the size of the least cell, halving is quicker than looking for a sliver. */
const LEAST_SLIVER_CELL = 8;

/** Decides whether cells need splitting. */
export class Survey {
  readonly #fits = [new Quadratic(), new Quadratic(), new Quadratic()];
  readonly #whole: readonly Patch[];

  constructor(private readonly patch: Patch) {
    this.#whole = [patch];
  }

  /** What to trace in the patch's cell, unless it must be split. `term` is its field. */
  look(term: Term, estimate: Estimate): readonly Patch[] | undefined {
    const { patch } = this;
    const { size, precision } = patch;
    const { creases } = estimate;
    const fit = this.#fits[0];
    const value = estimate.value - patch.level;
    const isFine = size <= estimate.grain;
    const isRoomy = size >= LEAST_SLIVER_CELL * precision.leastCell;
    if (isFine && creases === 0 && fit.isGentle(term, patch, value)) {
      const ridge = isRoomy && fit.grazes(precision.tolerance) ? findRidge(patch, value) : undefined;
      if (ridge && ridge.depth > precision.hair) return splitSliver(patch, ridge);
      fit.describe(patch);
      return this.#whole;
    }
    const isLeast = size <= precision.leastCell;
    const sides = !isLeast && isFine && creases > 0 && creases < MOST_SIDES ? term.sides() : undefined;
    const hasAllSides = sides?.length === creases + 1;
    if (
      isLeast ||
      (hasAllSides && this.#areSimple(sides)) ||
      (isFine && creases === 0 && patch.hasSimpleJump())
    ) {
      patch.takeCorners(estimate.high - estimate.low);
      return this.#whole;
    }
    if (!isFine || !isRoomy) return undefined;
    const maySplit =
      creases === 0
        ? fit.isOneSided()
        : creases === 1 && hasAllSides && sides.every((side) => this.#isGentle(fit, side));
    const ridge = maySplit ? findRidge(patch, value) : undefined;
    return ridge && splitSliver(patch, ridge);
  }

  #isGentle(fit: Quadratic, side: Term): boolean {
    const { left, top, right, bottom, level } = this.patch;
    return fit.isGentle(side, this.patch, side.valueAt((left + right) / 2, (top + bottom) / 2) - level);
  }

  /**
   * Whether at most two edges meet here, which are both straight or coincide. Neither can enclose an island. Shapes
   * that are stacked along one edge count once, or it would be traced in the least cells.
   */
  #areSimple(sides: readonly Term[]): boolean {
    const fits = this.#fits;
    const [a, b] = fits;
    const { hair } = this.patch.precision;
    let count = 0;
    for (const side of sides) {
      const fit = fits[count];
      if (!this.#isGentle(fit, side)) return false;
      if ((count > 0 && fit.coincides(a, 1, hair)) || (count > 1 && fit.coincides(b, 1, hair))) continue;
      if (++count === 1) continue;
      if (count > 2 || !(a.bend + b.bend < hair || a.coincides(b, -1, hair))) return false;
    }
    return true;
  }
}
