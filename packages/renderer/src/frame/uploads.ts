import type { Viewport } from '@isofield/scene';
import type { Column, Program } from '@isofield/scene/internal';
import type { Buffers } from './buffers.ts';

/** Quads of words in one resolved leaf: three, and then the arguments. */
export function leafStride(program: Program): number {
  return 3 + Math.ceil(program.maxArguments / 4);
}

/** Keeps the GPU's copy of a program up to date, and sends only what may have changed. */
export class Uploads {
  /** Columns that hold their fixed or default numbers. A caller's own array may change at any time. */
  readonly #settled = new Set<Column>();

  constructor(
    readonly program: Program,
    private readonly buffers: Buffers,
  ) {
    buffers.reserve('leaves', 4 * leafStride(program) * (program.leafCount + program.warpCount));
    buffers.reserve('columns', program.values.columnWords);
    buffers.upload('runs', program.runs);
    buffers.upload('inputs', program.inputs);
    buffers.upload('groups', program.groups);
    buffers.upload('values', new Float32Array(program.values.numbers));
  }

  update(viewport: Viewport): void {
    const { buffers } = this;
    const { values, frames } = this.program;
    const { params } = viewport;
    const changed = values.update(params);
    if (changed) buffers.write('values', changed[0], new Float32Array(values.numbers.slice(...changed)));
    if (frames.update(viewport)) buffers.upload('frames', frames.table);
    for (const column of values.columns) {
      const isSettled = column.isSettled(params);
      if (isSettled && this.#settled.has(column)) continue;
      buffers.write('columns', column.position, column.read(params));
      if (isSettled) this.#settled.add(column);
      else this.#settled.delete(column);
    }
  }
}
