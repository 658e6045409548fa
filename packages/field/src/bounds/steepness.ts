import { readArguments } from '../graph/read.ts';
import { LEAST_SLOPE } from '../normalize/slope.ts';
import type { Params } from '../params/param.ts';
import { FAR } from '../scalar.ts';
import type { WarpDefinition } from '../tree/definition.ts';
import type { Body } from '../tree/node.ts';

/** The most that a warp stretches any direction, anywhere. Over so large a radius, its jumps count for nothing. */
export function stretchOf({ spread }: WarpDefinition, options: readonly number[]): number {
  return spread(0, 0, FAR, ...options) / FAR;
}

/**
 * The edge is at least `|value| / steepness` away. Unlike `lipschitz` it is for these parameters alone, and says
 * nothing about how the value changes away from the edge. It is infinite for a formula or a user's shape with no constant.
 */
export function steepnessOf(node: Body, params: Params | undefined): number {
  const { definition, lipschitz, list } = node;
  if (lipschitz === 1 || definition.type === 'shape' || definition.type === 'grid') return lipschitz;
  if (definition.type === 'formula' || definition.type === 'formulaWarp') return lipschitz;
  if (definition.type === 'normalize') return steepnessOf(list[0], params) / LEAST_SLOPE;
  const steepest = list.reduce((most, item) => Math.max(most, steepnessOf(item, params)), 1);
  return definition.type === 'warp'
    ? steepest * stretchOf(definition, readArguments(node.args, params))
    : steepest;
}

/** Whether any value in a tree follows a cell. A colour does not count. */
export const readsCell = ({ definition, list }: Body): boolean =>
  ('readsCell' in definition && definition.readsCell) || list.some(readsCell);

/**
 * Like {@link steepnessOf}, for what takes long steps by it. A repeat looks only at the copies near a point, so where
 * they differ, one that it leaves out may be nearer than its value says.
 */
export function strictSteepness(node: Body, params: Params | undefined): number {
  return node.lipschitz === Infinity && readsCell(node) ? Infinity : steepnessOf(node, params);
}
