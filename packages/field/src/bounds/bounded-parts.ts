import type { Params } from '../params/param.ts';
import { mappingOf } from '../transforms/mapping.ts';
import { IDENTITY, type Matrix, multiply } from '../transforms/matrix.ts';
import type { Body } from '../tree/node.ts';
import { type Bounds, enclose, isEndless, NOWHERE } from './box.ts';
import { LevelBox } from './level-box.ts';

/** A box around a field or, if it has no end, around those of its parts that have one. It tells where the detail is. */
export function boxOfBoundedParts(
  node: Body,
  params: Params | undefined,
  toWorld: Matrix = IDENTITY,
): Bounds {
  const box = new LevelBox(params).of(node, 0, toWorld);
  if (!isEndless(box)) return box;
  const inner =
    node.definition.type === 'transform' ? multiply(toWorld, mappingOf(node, params).forward) : toWorld;
  let parts = NOWHERE;
  for (const item of node.list) {
    const count = item.count(params);
    if (count > 0) parts = enclose(parts, boxOfBoundedParts(item, params, inner));
    for (let instance = 1; instance < count; instance++) {
      const copy = new LevelBox(params).of(item, 0, inner, instance);
      if (!isEndless(copy)) parts = enclose(parts, copy);
    }
  }
  return parts;
}
