import type { BlendEvaluator } from '../evaluation/blend.ts';
import type { Evaluator } from '../evaluation/evaluator.ts';
import { IndexedBlendEvaluator } from '../evaluation/indexed-blend.ts';

/** In folding order, the operands of a blend that could matter at a point if their values changed by half of `margin`. */
export function operandsNear(
  blend: BlendEvaluator,
  x: number,
  y: number,
  margin: number,
): [item: Evaluator, instance: number][] {
  const { items } = blend;
  const near: [Evaluator, number][] = [];
  if (blend instanceof IndexedBlendEvaluator && blend.isLong && margin < Infinity) {
    if (blend.firstSearched > 0) near.push([items[0], 0]);
    const found = blend.gather(x, y, Infinity, margin);
    for (let index = 0, count = found.sort(); index < count; index++)
      near.push([items[found.itemFor(index)], found.instanceFor(index)]);
  } else {
    for (const item of items)
      for (let instance = 0; instance < item.count; instance++) near.push([item, instance]);
  }
  return near;
}
