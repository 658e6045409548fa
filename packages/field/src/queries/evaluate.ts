import { rootAt } from '../evaluation/root.ts';
import type { Params } from '../params/param.ts';
import type { Field } from '../tree/node.ts';

/** The field's value at a point: negative inside, and the distance to the edge if the field is exact. */
export function evaluate(field: Field, x: number, y: number, params?: Params): number {
  return rootAt('evaluate', field, x, y, params).evaluator.valueAt(x, y, 0);
}

/** Whether a point is inside a field, or on its edge. */
export function contains(field: Field, x: number, y: number, params?: Params): boolean {
  return rootAt('contains', field, x, y, params).evaluator.valueAt(x, y, 0) <= 0;
}
