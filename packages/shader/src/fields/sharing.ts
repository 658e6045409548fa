import type { Body } from '@isofield/field/internal/tree';

/** The parts of some fields that they use more than once, and that are large enough to deserve a function, numbered. */
export function findShared(roots: readonly Body[]): Map<Body, number> {
  const [seen, shared] = [new Set<Body>(), new Map<Body, number>()];
  const pending = [...roots];
  for (const node of pending) {
    if (!seen.has(node)) {
      for (const operand of node.list) pending.push(...Array(node.evaluations).fill(operand));
    } else if (node.type === 'field' && node.size > 2 && !shared.has(node)) shared.set(node, shared.size);
    seen.add(node);
  }
  return shared;
}
