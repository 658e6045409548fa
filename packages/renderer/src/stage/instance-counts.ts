import type { Params } from '@isofield/field';
import type { Node } from '@isofield/field/internal';
import type { Scene } from '@isofield/scene';
import { toScene } from '@isofield/scene/internal';

const changeable = new WeakMap<Scene, Node[]>();

/** Throws unless these values leave all the arrays of each `instances` describing the same number of shapes. */
export function checkInstanceCounts(scene: Scene, params: Params): void {
  const nodes = changeable.get(scene) ?? findChangeable(scene);
  changeable.set(scene, nodes);
  try {
    for (const node of nodes) node.count(params);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new RangeError(`set: ${cause.message}. Arrays that change length must be set in one call`, {
      cause,
    });
  }
}

function findChangeable(scene: Scene): Node[] {
  const withParams = new Set(toScene(scene).layers.map(({ root }) => root));
  // A Set's iterator also visits what is added along the way.
  for (const { list } of withParams) {
    for (const operand of list) if (operand.paramSet.size > 0) withParams.add(operand);
  }
  return [...withParams].filter(({ type }) => type === 'instances');
}
