// A long list is folded from the left, so the pruner can only compare an operand with those before it. Where no operand
// is out of reach, it also keeps each one here until the list ends, and then drops those that are far from the list's
// result.
import { CELLS } from './split.ts';

/** The operands of the long lists that are still being folded, each with the least that it can be in every cell. */
export class Contenders {
  /** For each cell, the value past which an operand has no effect. */
  readonly limits = new Float64Array(CELLS);
  readonly #operators: number[] = [];
  readonly #joins: number[] = [];
  #values = new Float32Array(16 * CELLS);

  /** Notes the operand that step number `join` takes into an operator, with its values times `sign` and their margin. */
  push(
    operator: number,
    join: number,
    floats: Float32Array,
    start: number,
    sign: number,
    slope: number,
    radii: number,
  ): void {
    const to = this.#joins.length * CELLS;
    if (to === this.#values.length) {
      const values = new Float32Array(2 * to);
      values.set(this.#values);
      this.#values = values;
    }
    const values = this.#values;
    for (let cell = 0; cell < CELLS; cell++)
      values[to + cell] = sign * floats[start + cell] - slope * floats[radii + cell];
    this.#operators.push(operator);
    this.#joins.push(join);
  }

  /** Takes an operator's operands off, and marks in `drops` the cells where each is past the limit. */
  dropPastLimits(operator: number, drops: Int32Array): void {
    const values = this.#values;
    const { limits } = this;
    for (let last = this.#operators.length - 1; last >= 0 && this.#operators[last] === operator; last--) {
      let goes = 0;
      for (let cell = 0; cell < CELLS; cell++) goes |= +(values[last * CELLS + cell] > limits[cell]) << cell;
      drops[this.#joins[last]] |= goes;
      this.#operators.pop();
      this.#joins.pop();
    }
  }
}
