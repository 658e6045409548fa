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
import { Constant, Estimate, narrowOrSettle, type Term } from './term.ts';

/** A term divided by its slope. Each of the point's neighbours has a copy of the term, narrowed to where it lies. */
export class Normalized implements Term {
  constructor(
    private readonly operand: Term,
    private readonly step: number,
    private readonly neighbors: readonly Term[] = NEIGHBORS.map(() => operand),
  ) {}

  valueAt(x: number, y: number): number {
    const { step } = this;
    const [left, right, above, below] = this.neighbors;
    const slope = slopeBetween(
      left.valueAt(x - step, y),
      right.valueAt(x + step, y),
      above.valueAt(x, y - step),
      below.valueAt(x, y + step),
      step,
    );
    return opNormalize(this.operand.valueAt(x, y), slope);
  }

  narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    const { step } = this;
    const operand = narrowOrSettle(this.operand, x, y, radius, MOST_SLOPE * reach, out);
    if (out.isBeyond(MOST_SLOPE * reach)) {
      out.settle(out.value / MOST_SLOPE);
      return new Constant(out.value);
    }
    const found = NEIGHBORS.map(() => new Estimate());
    const neighbors = NEIGHBORS.map(([dx, dy], at) =>
      this.neighbors[at].narrow(x + dx * step, y + dy * step, radius, Infinity, found[at]),
    );
    const [left, right, above, below] = found;
    const along = (before: Estimate, after: Estimate): Interval => [
      centralDifference(before.high, after.low, step),
      centralDifference(before.low, after.high, step),
    ];
    const slopes = rangeOfKernel(steepestSlope, along(left, right), along(above, below));
    [out.low, out.high] = rangeOfKernel(opNormalize, [out.low, out.high], slopes);
    out.value = opNormalize(out.value, slopeBetween(left.value, right.value, above.value, below.value, step));
    for (const { grain, creases } of found) {
      out.grain = Math.min(out.grain, grain);
      out.creases += creases;
    }
    const isSame = operand === this.operand && neighbors.every((term, at) => term === this.neighbors[at]);
    return isSame ? this : new Normalized(operand, step, neighbors);
  }

  sides(): undefined {
    return undefined;
  }
}
