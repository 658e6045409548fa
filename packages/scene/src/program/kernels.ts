import type { Primitive } from '@isofield/field/internal/tree';
import type { SceneNode } from '../scene.ts';
import { paintedRoots, tappedRoots } from './paints.ts';
import { tintOf } from './tints.ts';

/** Every kind of kernel that a scene can run, however many instances its parameters ask for. */
export function kernelsOf(scene: SceneNode): Set<Primitive> {
  const kernels = new Set<Primitive>();
  const pending = paintedRoots(scene).concat(tappedRoots(scene));
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.definition.type !== 'transform') kernels.add(node.definition);
    for (const operand of node.list) pending.push(operand);
    if (node.cell) pending.push(...node.cell);
    const tint = tintOf(node);
    if (tint) {
      kernels.add(tint.definition);
      pending.push(...tint.fields);
    }
  }
  return kernels;
}
