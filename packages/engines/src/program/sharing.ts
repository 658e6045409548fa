import type { Body } from '@isofield/field/internal';
import { paintedRoots, type SceneNode } from '@isofield/scene/internal';

/** The parts of a scene that it uses more than once, and that are large enough to deserve a function. */
export function findShared({ layers }: SceneNode): Set<Body> {
  const [seen, shared] = [new Set<Body>(), new Set<Body>()];
  const pending = layers.flatMap(paintedRoots);
  for (const node of pending) {
    if (!seen.has(node)) pending.push(...node.list, ...(node.evaluations > 1 ? node.list : []));
    else if (node.type === 'field' && node.size > 2) shared.add(node);
    seen.add(node);
  }
  return shared;
}
