import { outlineValue } from '../outlines/table.ts';
import type { Params } from '../params/param.ts';
import type { Body } from '../tree/node.ts';
import { LeafEvaluator } from './leaf.ts';

/** Evaluates an outline. */
export class OutlineEvaluator extends LeafEvaluator {
  #table: ArrayLike<number> = [];

  constructor(node: Body) {
    super(node);
    this.update(undefined);
  }

  override update(params: Params | undefined): void {
    super.update(params);
    this.#table = this.node.table?.(params) ?? [];
  }

  protected localValue(x: number, y: number): number {
    return outlineValue(this.#table, x, y);
  }
}
