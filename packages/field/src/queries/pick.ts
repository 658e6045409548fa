import { rootAt } from '../evaluation/root.ts';
import type { Params } from '../params/param.ts';
import type { Field } from '../tree/node.ts';

/**
 * The `id` of the shape under a point: the one that gives the point most of its colour.
 * Undefined outside the field, and over a shape that has no id.
 */
export function pick(field: Field, x: number, y: number, params?: Params): string | undefined {
  if (rootAt('pick', field, x, y, params).evaluator.valueAt(x, y, 0) > 0) return undefined;
  return nearestId(field, x, y, params);
}

/** Like {@link pick}, outside the field too. */
export function nearestId(field: Field, x: number, y: number, params?: Params): string | undefined {
  return rootAt('pick', field, x, y, params).evaluator.shapeAt(x, y, 0)?.options.id as string | undefined;
}
