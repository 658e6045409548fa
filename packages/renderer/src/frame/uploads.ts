import type { Viewport } from '@isofield/scene';
import type { Column, Program } from '@isofield/scene/internal/program';
import type { Buffers } from './buffers.ts';
import { leafLayout } from './leaves.ts';

/** Changed values further apart than this are written separately. Sending what lies between would cost more. */
const LONGEST_GAP = 4096;

/** Keeps the GPU's copy of a program up to date, and sends only what may have changed. */
export class Uploads {
  /** Columns that hold their fixed or default numbers. A caller's own array may change at any time. */
  readonly #settled = new Set<Column>();
  readonly #values: Float32Array;
  readonly #columns: GPUBuffer;
  /** After a failure the buffers are new, and the program may be one whose frames have not changed. */
  #hasFrames = false;

  constructor(
    readonly program: Program,
    private readonly buffers: Buffers,
    previous?: Uploads,
  ) {
    buffers.reserve('leaves', 4 * leafLayout(program, buffers.maxWords).quads);
    this.#columns = buffers.reserve('columns', program.values.columnWords);
    if (previous && previous.#columns === this.#columns) this.#keepTables(previous);
    buffers.upload('runs', program.runs);
    buffers.upload('inputs', program.inputs);
    buffers.upload('operators', program.operators);
    this.#values = new Float32Array(program.values.numbers);
    buffers.upload('values', this.#values);
  }

  update(viewport: Viewport): void {
    const { buffers } = this;
    const { values, frames } = this.program;
    const { params } = viewport;
    this.#writeValues(values.update(params));
    if (frames.update(viewport) || !this.#hasFrames) buffers.upload('frames', frames.table);
    this.#hasFrames = true;
    for (const column of values.columns) {
      const isSettled = column.isSettled(params);
      if (isSettled && this.#settled.has(column)) continue;
      if (isSettled) {
        buffers.write('columns', column.position, column.read(params));
        this.#settled.add(column);
      } else {
        buffers.stream('columns', column.position, column.read(params));
        this.#settled.delete(column);
      }
    }
  }

  /** Writes numbers that only the renderer knows into `values`, unless they are there. */
  fillIn(position: number, numbers: readonly number[]): void {
    if (numbers.every((number, at) => number === this.#values[position + at])) return;
    this.#values.set(numbers, position);
    this.buffers.write('values', position, this.#values.subarray(position, position + numbers.length));
  }

  /** An edited scene seldom moves its tables, and a grid's may be megabytes long. */
  #keepTables(previous: Uploads): void {
    const held = new Map<number, Float32Array>();
    for (const column of previous.#settled)
      if (column.isTable) held.set(column.position, column.read(undefined));
    for (const column of this.program.values.columns) {
      const table = held.get(column.position);
      if (table && column.isTable && column.isSettled(undefined) && column.read(undefined) === table)
        this.#settled.add(column);
    }
  }

  #writeValues(changed: readonly number[]): void {
    const { numbers } = this.program.values;
    for (let at = 0, start = changed[0]; at < changed.length; at++) {
      const position = changed[at];
      this.#values[position] = numbers[position];
      if (changed[at + 1] - position <= LONGEST_GAP) continue;
      this.buffers.write('values', start, this.#values.subarray(start, position + 1));
      start = changed[at + 1];
    }
  }
}
