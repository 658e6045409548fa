import { rangeOfKernel } from '@isofield/field/internal/tree';
import { type Blend, marginOf } from './fold.ts';
import { Constant, type Estimate, narrowOrSettle, type Term } from './term.ts';

/** A blend of two operands that is no kind of minimum, such as `exclude`, `groove` or `morph`. */
export class Pair implements Term {
  /** Whether it weighs its operands, so that values far from their edges matter. */
  readonly #weighs: boolean;

  constructor(
    private readonly blend: Blend,
    private readonly a: Term,
    private readonly b: Term,
  ) {
    this.#weighs = blend.definition.family === 'mix';
  }

  valueAt(x: number, y: number): number {
    return this.#join(this.a.valueAt(x, y), this.b.valueAt(x, y));
  }

  narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    const { blend } = this;
    const { first, second, definition } = blend;
    const further = this.#weighs ? Infinity : 3 * reach + 2 * (first + second) + marginOf(blend, 2);
    const a = narrowOrSettle(this.a, x, y, radius, further, out);
    const { value, low, high, grain, creases } = out;
    const b = narrowOrSettle(this.b, x, y, radius, further, out);
    if (definition.family === 'exclude') {
      // An operand that is further from 0 than the other only says which sign the other takes.
      const support = definition.support * first;
      if (!(a instanceof Constant) && Math.max(low, -high) > Math.max(-out.low, out.high) + support)
        return new Pair(blend, new Constant(value), b).narrow(x, y, radius, reach, out);
      if (!(b instanceof Constant) && out.isBeyond(Math.max(-low, high) + support))
        return new Pair(blend, a, new Constant(out.value)).narrow(x, y, radius, reach, out);
    }
    const joined = this.#join(value, out.value);
    this.#bound(low, high, out);
    out.value = joined;
    out.grain = Math.min(out.grain, grain);
    out.creases += creases;
    if (!this.#weighs && !(a instanceof Constant) && !(b instanceof Constant))
      out.grain = Math.min(out.grain, first);
    return a === this.a && b === this.b ? this : new Pair(blend, a, b);
  }

  sides(): undefined {
    return undefined;
  }

  #join(a: number, b: number): number {
    return this.blend.definition.kernel(a, b, this.blend.first, this.blend.second);
  }

  /** Turns the range of the second operand into that of the blend. */
  #bound(lowA: number, highA: number, out: Estimate): void {
    const { low: lowB, high: highB } = out;
    if (this.blend.definition.family === 'exclude' && this.blend.first > 0) {
      out.value = this.#join((lowA + highA) / 2, (lowB + highB) / 2);
      out.widen(Math.max(highA - lowA, highB - lowB) / 2);
      return;
    }
    [out.low, out.high] = rangeOfKernel((a, b) => this.#join(a, b), [lowA, highA], [lowB, highB]);
  }
}
