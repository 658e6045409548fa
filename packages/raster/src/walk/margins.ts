import type { Vec2 } from '@isofield/field';
import { normalizedRange } from '@isofield/field/internal/tree';
import { MARGIN, RADII, REGISTER_COUNT } from '../machine/memory.ts';

/**
 * For each register on the stack, its margin: how far its value can stray within each cell, as a slope times a radius.
 * The radii are the cells' own, until a warp, an interval or `normalize` gives the register a plane of them.
 */
export class Margins {
  readonly slopes = new Float64Array(REGISTER_COUNT);
  /** The address of each register's radii. */
  readonly radii = new Int32Array(REGISTER_COUNT);

  constructor(private readonly floats: Float32Array) {}

  at(depth: number, cell: number): number {
    return this.slopes[depth] * this.floats[this.radii[depth] + cell];
  }

  set(depth: number, slope: number, radii: number): void {
    this.slopes[depth] = slope;
    this.radii[depth] = radii;
  }

  /** Whether the register at `depth` and the one above both have the cells' own radii. */
  areAlike(depth: number): boolean {
    return this.radii[depth] === RADII && this.radii[depth + 1] === RADII;
  }

  /** Writes at `out` the range of all that the values of register `from` can become, whatever slope divides them. */
  normalize(depth: number, count: number, from: number, values: number, out: number): void {
    const { floats } = this;
    const range: Vec2 = [0, 0];
    for (let cell = 0; cell < count; cell++) {
      normalizedRange(floats[values + cell], this.at(from, cell), range);
      floats[out + cell] = range[0];
      floats[out + MARGIN + cell] = range[1];
    }
    this.set(depth, 1, out + MARGIN);
  }
}
