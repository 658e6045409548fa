import { type Body, toNode } from '@isofield/field/internal/tree';
import type { SceneNode } from '../scene.ts';
import { paintsOf } from './paints.ts';
import { tintOf } from './tints.ts';

/** What no program of a scene goes beyond, whatever its parameters. */
export interface Demands {
  /** Infinity if there are instances. */
  readonly leafCount: number;
  readonly stack: number;
  readonly taps: number;
}

interface Demand extends Demands {
  readonly isOperator: boolean;
}

const LEAF: Demand = { leafCount: 1, stack: 0, taps: 0, isOperator: false };

/** Finds a scene's demands, without writing it out. */
export function demandsOf(scene: SceneNode): Demands {
  let leafCount = 0;
  let stack = 0;
  let taps = 0;
  for (const pass of paintsOf(scene).flatMap(({ passes }) => passes)) {
    const demand = withTaps(demandOf(toNode('layer', pass.field).body), pass.taps ?? []);
    leafCount += demand.leafCount;
    stack = Math.max(stack, demand.stack);
    taps = Math.max(taps, demand.taps);
  }
  return { leafCount, stack, taps };
}

function demandOf(node: Body): Demand {
  const tint = tintOf(node);
  const own = demandOfValue(node);
  return tint ? fed([withTaps(LEAF, tint.fields, tint.readsCell), own], 0) : own;
}

/** The demands of a term after the taps that it reads. */
function withTaps(reader: Demand, fields: readonly Body[], readsCell = false): Demand {
  const taps = [...(readsCell ? [LEAF, LEAF] : []), ...fields.map(demandOf)];
  return taps.length > 0 ? fed([...taps, reader], taps.length) : reader;
}

/** The order of a feed's operands depends on their sizes, so any may come last. */
function fed(operands: readonly Demand[], taps: number): Demand {
  return {
    leafCount: operands.reduce((sum, { leafCount }) => sum + leafCount, 0),
    stack: 1 + Math.max(...operands.map(({ stack }) => stack)),
    taps: taps + Math.max(...operands.map((operand) => operand.taps)),
    isOperator: true,
  };
}

function demandOfValue(node: Body): Demand {
  const { definition, list } = node;
  if (definition.type === 'formula') return withTaps(LEAF, list, definition.readsCell);
  if (definition.type === 'formulaWarp')
    return withTaps(demandOf(list[0]), list.slice(1), definition.readsCell);
  const { type } = definition;
  if (type === 'normalize') {
    // The value, one difference and one neighbour wait while the last neighbour is evaluated.
    const { leafCount, stack, taps, isOperator } = demandOf(list[0]);
    return {
      leafCount: node.evaluations * leafCount,
      stack: stack + (isOperator ? 3 : 2),
      taps,
      isOperator: true,
    };
  }
  let leafCount = node.type === 'instances' ? Infinity : 0;
  let stack = 0;
  let taps = 0;
  let isOperator = type === 'blend' || type === 'modifier';
  for (const [index, item] of list.entries()) {
    const operand = demandOf(item);
    // A fold waits on the stack while a later operator is evaluated.
    const waits = operand.isOperator && (index > 0 || item.type === 'instances');
    stack = Math.max(stack, operand.stack + (waits ? 1 : 0));
    taps = Math.max(taps, operand.taps);
    leafCount += operand.leafCount;
    isOperator ||= operand.isOperator;
  }
  return { leafCount: Math.max(leafCount, 1), stack, taps, isOperator };
}
