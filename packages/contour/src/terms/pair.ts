import { type Blend, marginOf } from './fold.ts';
import { Constant, type Estimate, type Term } from './term.ts';

/** A blend of two operands that is no kind of minimum, such as `exclude`, `groove` or `morph`. */
export class Pair implements Term {
  /** Whether it weighs its operands, so that values far from their edges matter. */
  readonly #weighs: boolean;

  constructor(
    private readonly blend: Blend,
    private readonly a: Term,
    private readonly b: Term,
  ) {
    this.#weighs = ['mix', 'normalize'].includes(blend.definition.family);
  }

  valueAt(x: number, y: number): number {
    return this.#join(this.a.valueAt(x, y), this.b.valueAt(x, y));
  }

  narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    const { blend } = this;
    const { first, second } = blend;
    const further = this.#weighs ? Infinity : 3 * reach + 2 * (first + second) + marginOf(blend, 2);
    const a = narrowOrSettle(this.a, x, y, radius, further, out);
    const { value, spread, grain, creases } = out;
    const b = narrowOrSettle(this.b, x, y, radius, further, out);
    const joined = this.#join(value, out.value);
    out.spread = this.#weighs
      ? this.#stray(joined, value, spread, out.value, out.spread)
      : Math.max(spread, out.spread);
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

  /** A blend that weighs strays furthest with each operand at an end of its range. */
  #stray(joined: number, a: number, spreadA: number, b: number, spreadB: number): number {
    if (spreadA + spreadB === Infinity) return Infinity;
    return Math.max(
      Math.abs(this.#join(a - spreadA, b - spreadB) - joined),
      Math.abs(this.#join(a - spreadA, b + spreadB) - joined),
      Math.abs(this.#join(a + spreadA, b - spreadB) - joined),
      Math.abs(this.#join(a + spreadA, b + spreadB) - joined),
    );
  }
}

function narrowOrSettle(
  term: Term,
  x: number,
  y: number,
  radius: number,
  reach: number,
  out: Estimate,
): Term {
  const narrowed = term.narrow(x, y, radius, reach, out);
  if (!(Math.abs(out.value) - out.spread > reach)) return narrowed;
  out.settle(out.value);
  return narrowed instanceof Constant ? narrowed : new Constant(out.value);
}
