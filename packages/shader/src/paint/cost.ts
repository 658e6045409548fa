import type { Params } from '@isofield/field';
import { type Body, toNode } from '@isofield/field/internal/tree';
import type { SceneNode } from '@isofield/scene/internal/drawings';
import { paintsOf } from '@isofield/scene/internal/paint';
import { checkLimit } from '../standalone/limits.ts';
import { piecesOf } from '../standalone/outline.ts';

/** Throws if a pixel would have too much to evaluate. It stops counting at the limit, however large the scene. */
export function checkCost(scene: SceneNode, fixed: Params): void {
  let total = 0;
  const visit = (node: Body, uses: number, joins: number) => {
    // Each join takes two statements, and writing them out would run out of stack before they were counted.
    checkLimit('statements', 2 * joins);
    const times = uses * node.count(fixed);
    total += times * (node.table ? piecesOf(node.table(fixed)).length : 1);
    checkLimit('evaluations', total);
    if (times > 0)
      for (const operand of node.list)
        visit(operand, times * node.evaluations, joins + Number(node.list.length > 1));
  };
  for (const { passes } of paintsOf(scene))
    for (const { field, taps = [] } of passes)
      for (const root of [toNode('layer', field).body, ...taps]) visit(root, 1, 0);
}
