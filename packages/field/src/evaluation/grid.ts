import { gridTableOf, gridTableValue } from '../grids/table.ts';
import type { Body } from '../tree/node.ts';
import { LeafEvaluator } from './leaf.ts';

/** Evaluates a grid. */
export class GridEvaluator extends LeafEvaluator {
  readonly #table: Float32Array;

  constructor(node: Body) {
    super(node);
    this.#table = gridTableOf(node);
    this.update(undefined);
  }

  protected localValue(x: number, y: number): number {
    return gridTableValue(this.#table, x, y);
  }
}
