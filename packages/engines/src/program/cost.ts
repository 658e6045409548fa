import type { Params } from '@isofield/field';
import { type Body, toNode } from '@isofield/field/internal';
import { passesOf, type SceneNode } from '@isofield/scene/internal';
import { checkLimit } from './limits.ts';
import { piecesOf } from './outline.ts';

/** Throws if a pixel would have too much to evaluate. It stops counting at the limit, however large the scene. */
export function checkCost({ layers }: SceneNode, fixed: Params): void {
  let total = 0;
  const visit = (node: Body, uses: number) => {
    const times = uses * node.count(fixed);
    total += times * (node.table ? piecesOf(node.table(fixed)).length : 1);
    checkLimit('evaluations', total);
    if (times > 0) for (const operand of node.list) visit(operand, times);
  };
  for (const layer of layers) for (const { field } of passesOf(layer)) visit(toNode('layer', field).body, 1);
}
