import { readArgument } from '../graph/read.ts';
import type { Params } from '../params/param.ts';
import type { Body } from '../tree/node.ts';
import type { Evaluator } from './evaluator.ts';

/** A row starts with the centre, and the cosine and sine of the rotation. */
export const PLACEMENT = 4;

/** What shapes and outlines share: a row of numbers for each instance, and the step into its own coordinates. */
export abstract class LeafEvaluator implements Evaluator {
  count = 0;
  protected readonly rows: number[] = [];

  constructor(readonly node: Body) {}

  /** The value at a point in the leaf's own coordinates. Its arguments start at `rows[at]`. */
  protected abstract localValue(x: number, y: number, at: number): number;

  update(params: Params | undefined): void {
    const { placement, args } = this.node;
    const { rows } = this;
    this.count = this.node.count(params);
    let at = 0;
    for (let instance = 0; instance < this.count; instance++) {
      const rotation = readArgument(placement[2], params, instance);
      rows[at++] = readArgument(placement[0], params, instance);
      rows[at++] = readArgument(placement[1], params, instance);
      rows[at++] = Math.cos(rotation);
      rows[at++] = Math.sin(rotation);
      for (let index = 0; index < args.length; index++)
        rows[at++] = readArgument(args[index], params, instance);
    }
  }

  valueAt(x: number, y: number, instance: number): number {
    const { rows } = this;
    const at = instance * (PLACEMENT + this.node.args.length);
    const dx = x - rows[at];
    const dy = y - rows[at + 1];
    const cos = rows[at + 2];
    const sin = rows[at + 3];
    return this.localValue(dx * cos + dy * sin, dy * cos - dx * sin, at + PLACEMENT);
  }

  shapeAt(): Body {
    return this.node;
  }
}
