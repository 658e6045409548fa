import type { Vec2 } from '@isofield/field';
import { normalizedRange } from '@isofield/field/internal/tree';
import { MARGINS, RADII, REGISTER_COUNT } from '../machine/memory.ts';
import { CELLS, EARLIER_SHIFT } from './split.ts';

/**
 * For each register on the stack, its margin: how far its value can stray within each cell, as a slope times a radius.
 * The radii are the cells' own, until a warp or `normalize` gives the register a set to itself.
 */
export class Margins {
  readonly slopes = new Float64Array(REGISTER_COUNT);
  /** The address of each register's radii. */
  readonly radii = new Int32Array(REGISTER_COUNT);

  constructor(private readonly floats: Float32Array) {}

  at(depth: number, cell: number): number {
    return this.slopes[depth] * this.floats[this.radii[depth] + cell];
  }

  set(depth: number, slope: number): void {
    this.slopes[depth] = slope;
    this.radii[depth] = RADII;
  }

  /** Gives a register a copy of the cells' radii, and returns its address. */
  separate(depth: number): number {
    this.radii[depth] = MARGINS + depth * CELLS;
    this.floats.copyWithin(this.radii[depth], RADII, RADII + CELLS);
    return this.radii[depth];
  }

  /** Takes the register above into the one at `depth`. A blend strays no more than the operands that it keeps. */
  join(depth: number, count: number, drops: number): void {
    const { slopes, radii } = this;
    if (radii[depth] === RADII && radii[depth + 1] === RADII) {
      slopes[depth] = Math.max(slopes[depth], slopes[depth + 1]);
      return;
    }
    this.#fill(depth, count, (cell) => {
      if ((drops >> cell) & 1) return this.at(depth, cell);
      return Math.max(
        (drops >>> (cell + EARLIER_SHIFT)) & 1 ? 0 : this.at(depth, cell),
        this.at(depth + 1, cell),
      );
    });
  }

  /** Writes at `out` the middle of all that the values of register `from` can become, whatever slope divides them. */
  normalize(depth: number, count: number, from: number, values: number, out: number): void {
    const { floats } = this;
    const range: Vec2 = [0, 0];
    this.#fill(depth, count, (cell) => {
      normalizedRange(floats[values + cell], this.at(from, cell), range);
      floats[out + cell] = range[0];
      return range[1];
    });
  }

  #fill(depth: number, count: number, marginOf: (cell: number) => number): void {
    for (let cell = 0; cell < count; cell++) this.floats[MARGINS + depth * CELLS + cell] = marginOf(cell);
    this.slopes[depth] = 1;
    this.radii[depth] = MARGINS + depth * CELLS;
  }
}
