import {
  centralDifference,
  type Interval,
  MOST_SLOPE,
  NEIGHBORS,
  opNormalize,
  rangeOfKernel,
  slopeBetween,
  steepestSlope,
} from '@isofield/field/internal/tree';
import { Constant, type Estimate, narrowOrSettle, type Term } from './term.ts';

/** A term divided by its slope. Each of the point's neighbours has a copy of the term, narrowed to where it lies. */
export class Normalized implements Term {
  constructor(
    private readonly operand: Term,
    private readonly step: number,
    private readonly neighbors: readonly Term[] = NEIGHBORS.map(() => operand),
  ) {}

  valueAt(x: number, y: number): number {
    const { step } = this;
    const [left, right, above, below] = NEIGHBORS.map(([dx, dy], at) =>
      this.neighbors[at].valueAt(x + dx * step, y + dy * step),
    );
    return opNormalize(this.operand.valueAt(x, y), slopeBetween(left, right, above, below, step));
  }

  narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    const { step } = this;
    const operand = narrowOrSettle(this.operand, x, y, radius, MOST_SLOPE * reach, out);
    if (out.isBeyond(MOST_SLOPE * reach)) {
      out.settle(out.value / MOST_SLOPE);
      return new Constant(out.value);
    }
    const own = { ...out };
    const found = NEIGHBORS.map(([dx, dy], at) => {
      const term = this.neighbors[at].narrow(x + dx * step, y + dy * step, radius, Infinity, out);
      return { ...out, term };
    });
    const [left, right, above, below] = found;
    const along = (before: typeof own, after: typeof own): Interval => [
      centralDifference(before.high, after.low, step),
      centralDifference(before.low, after.high, step),
    ];
    const slopes = rangeOfKernel(steepestSlope, along(left, right), along(above, below));
    [out.low, out.high] = rangeOfKernel(opNormalize, [own.low, own.high], slopes);
    out.value = opNormalize(own.value, slopeBetween(left.value, right.value, above.value, below.value, step));
    out.grain = Math.min(own.grain, ...found.map(({ grain }) => grain));
    out.creases = found.reduce((sum, { creases }) => sum + creases, own.creases);
    const neighbors = found.map(({ term }) => term);
    const isSame = operand === this.operand && neighbors.every((term, at) => term === this.neighbors[at]);
    return isSame ? this : new Normalized(operand, step, neighbors);
  }

  sides(): undefined {
    return undefined;
  }
}
