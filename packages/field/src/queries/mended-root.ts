import { createEvaluator } from '../evaluation/evaluator.ts';
import type { Root } from '../evaluation/root.ts';
import { withoutSeams, withoutSeamsAt } from '../seams/mend.ts';

/**
 * The same field with fewer seams, or undefined if no more can be mended. Fixed shapes come first, since that is done
 * once. Shapes that follow parameters are only joined when a query has met a seam of theirs.
 */
export function mendedRoot(root: Root): Root | undefined {
  if (root.mended !== undefined) return root.mended ?? undefined;
  const { evaluator, snapshot, scale, original } = root;
  const { node } = evaluator;
  const fixed = original ? node : withoutSeams(node, 'queries');
  const next = fixed === node && node.paramSet.size > 0 ? withoutSeamsAt(node, snapshot.params) : fixed;
  root.mended = null;
  if (next === node) return undefined;
  root.mended = { evaluator: createEvaluator(next), snapshot, scale, original: original ?? node };
  root.mended.evaluator.update(snapshot.params);
  if (next !== fixed) root.mended.mended = null;
  return root.mended;
}
