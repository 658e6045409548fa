import type { Evaluator } from './evaluator.ts';

/** The cell of the nearest repeat around the node that is being evaluated. */
export const current: { cell: readonly number[] } = { cell: [0, 0] };

/** Sets the current cell to that of one copy at a point. Gives the cell before, for the caller to put back. */
export function enterCell(axes: readonly Evaluator[], x: number, y: number, copy: number): readonly number[] {
  const outer = current.cell;
  current.cell = [axes[0].valueAt(x, y, copy), axes[1].valueAt(x, y, copy)];
  return outer;
}
