import { FAR } from '@isofield/field/internal/geometry';
import { type Evaluator, rangeInBox, type Scope } from '@isofield/field/internal/tree';
import type { Estimate, Term } from './term.ts';

/** The region is sampled at least this many times across, wherever the curve may be. */
const LEAST_SAMPLES = 128;

/** Where a range is this many times as wide as the samples suggest, some detail may hide between them. */
const SUSPECT = 6;

/** Such a place is sampled up to this many times as finely. */
const MOST_REFINEMENT = 64;

/** A part of a field that is bounded by interval arithmetic, such as a formula. */
export class RangeLeaf implements Term {
  /** `size` is that of the region to trace. */
  constructor(
    private readonly evaluator: Evaluator,
    private readonly instance: number,
    private readonly scope: Scope,
    private readonly size: number,
  ) {}

  valueAt(x: number, y: number): number {
    return this.evaluator.valueAt(x, y, this.instance);
  }

  narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    out.settle(this.valueAt(x, y));
    [out.low, out.high] = this.#rangeAround(x, y, radius);
    out.grain = this.size / LEAST_SAMPLES;
    // An unbounded range says nothing, and may cover a whole region in which a kernel has no value.
    const isTelling = out.low > -FAR || out.high < FAR;
    if (isTelling && radius < out.grain && !out.isBeyond(reach) && this.#hidesDetail(x, y, radius, out))
      out.grain /= MOST_REFINEMENT;
    return this;
  }

  sides(): undefined {
    return undefined;
  }

  #rangeAround(x: number, y: number, radius: number) {
    const box = [x - radius, y - radius, x + radius, y + radius] as const;
    return rangeInBox(this.scope, this.evaluator, this.instance, box);
  }

  #hidesDetail(x: number, y: number, radius: number, { value, low, high }: Estimate): boolean {
    const [left, right] = [x - radius, x + radius];
    const corners = [y - radius, y + radius].flatMap((down) => [
      this.valueAt(left, down),
      this.valueAt(right, down),
    ]);
    if (high - low <= SUSPECT * (Math.max(value, ...corners) - Math.min(value, ...corners))) return false;
    // A range that is merely loose shrinks with its cell. One that holds a spike or a speck does not.
    const [outerLow, outerHigh] = this.#rangeAround(x, y, 4 * radius);
    return 2 * (high - low) > outerHigh - outerLow;
  }
}
