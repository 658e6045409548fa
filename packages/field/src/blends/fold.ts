import { sameArgument } from '../graph/identities.ts';
import type { BlendDefinition } from '../tree/definition.ts';
import type { Body, Node } from '../tree/node.ts';

/** A fold absorbs the same fold as its first operand. Only hard unions and intersections do so anywhere. */
export function absorbs({ definition, args }: Node, operand: Node, index: number): boolean {
  if (operand.definition !== definition) return false;
  const { family, support } = definition as BlendDefinition;
  if (support === 0 && (family === 'union' || family === 'intersect')) return true;
  return index === 0 && args.every((argument, at) => sameArgument(argument, operand.args[at]));
}

/** A blend's operands from one on, with all that it absorbs spliced in. It keeps its own stack, since folds nest without limit. */
export function flatten(node: Node, first: number): Body[] {
  const list: Body[] = [];
  const pending = [...node.operands.entries()].slice(first).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [index, { body }] = next;
    if (!absorbs(node, body, index)) list.push(body);
    else for (let at = body.operands.length - 1; at >= 0; at--) pending.push([at, body.operands[at]]);
  }
  return list;
}
