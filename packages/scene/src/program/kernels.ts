import { type Body, type Primitive, toNode } from '@isofield/field/internal';
import type { SceneNode } from '../scene.ts';

/** Every kind of kernel that a scene can run, however many instances its parameters ask for. */
export function kernelsOf(scene: SceneNode): Set<Primitive> {
  const kernels = new Set<Primitive>();
  const pending: Body[] = scene.layers.flatMap(({ root, options: { clip } }) =>
    clip ? [root, toNode('layer: clip', clip).body] : root,
  );
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.definition.type !== 'transform') kernels.add(node.definition);
    for (const operand of node.list) pending.push(operand);
  }
  return kernels;
}
