import type { Params } from '../params/param.ts';
import { mappingOf } from '../transforms/mapping.ts';
import type { Field, Node } from '../tree/node.ts';
import { callKernel, checkQuery, countOf, valueAt } from './evaluate.ts';

/**
 * The `id` of the shape under a point: the one that gives the point most of its colour.
 * Undefined outside the field, and over a shape that has no id.
 */
export function pick(field: Field, x: number, y: number, params?: Params): string | undefined {
  const node = checkQuery('pick', field, x, y, params);
  return valueAt(node, x, y, params) <= 0
    ? (shapeAt(node, x, y, params)?.options.id as string | undefined)
    : undefined;
}

function shapeAt(node: Node, x: number, y: number, params: Params | undefined): Node | undefined {
  const { definition } = node;
  switch (definition.type) {
    case 'shape':
      return node;
    case 'modifier':
      return shapeAt(node.operands[0], x, y, params);
    case 'transform': {
      const { inverse: m } = mappingOf(node, params);
      return shapeAt(node.operands[0], m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5], params);
    }
    case 'blend': {
      if (definition.family === 'subtract') return shapeAt(node.list[0], x, y, params);
      let winner: Node | undefined;
      let folded = 0;
      for (const item of node.list) {
        for (let index = 0, count = countOf(item, params); index < count; index++) {
          const value = valueAt(item, x, y, params, index);
          const wins = definition.family === 'intersect' ? value > folded : value < folded;
          folded = winner ? callKernel(definition.kernel, folded, value, node, params) : value;
          if (wins || !winner) winner = item;
        }
      }
      return winner && shapeAt(winner, x, y, params);
    }
  }
}
