import type { Body } from '@isofield/field/internal/tree';
import type { SceneNode } from '../scene.ts';
import { paintedRoots } from './paints.ts';

/** What no program of a scene goes beyond, whatever its parameters. */
export interface Demands {
  /** Infinity if there are instances. */
  readonly leafCount: number;
  readonly stack: number;
}

interface Demand extends Demands {
  readonly isOperator: boolean;
}

/** Finds a scene's demands, without writing it out. */
export function demandsOf(scene: SceneNode): Demands {
  let leafCount = 0;
  let stack = 0;
  for (const demand of paintedRoots(scene).map(demandOf)) {
    leafCount += demand.leafCount;
    stack = Math.max(stack, demand.stack);
  }
  return { leafCount, stack };
}

function demandOf(node: Body): Demand {
  const { type } = node.definition;
  if (type === 'normalize') {
    // The value, one difference and one neighbour wait while the last neighbour is evaluated.
    const { leafCount, stack, isOperator } = demandOf(node.list[0]);
    return { leafCount: node.evaluations * leafCount, stack: stack + (isOperator ? 3 : 2), isOperator: true };
  }
  let leafCount = node.type === 'instances' ? Infinity : 0;
  let stack = 0;
  let isOperator = type === 'blend' || type === 'modifier';
  for (const [index, item] of node.list.entries()) {
    const operand = demandOf(item);
    // A fold waits on the stack while a later operator is evaluated.
    const waits = operand.isOperator && (index > 0 || item.type === 'instances');
    stack = Math.max(stack, operand.stack + (waits ? 1 : 0));
    leafCount += operand.leafCount;
    isOperator ||= operand.isOperator;
  }
  return { leafCount: Math.max(leafCount, 1), stack, isOperator };
}
