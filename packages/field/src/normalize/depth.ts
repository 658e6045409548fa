import type { Body } from '../tree/node.ts';

/** Each level takes five evaluations of all below it, and none of those can be pruned. */
const MAX_NORMALIZE_DEPTH = 4;

const depths = /* @__PURE__ */ new WeakMap<Body, number>();

function depthOf(node: Body): number {
  // A `normalize` has no Lipschitz constant, so most trees need no walk.
  if (node.lipschitz < Infinity) return 0;
  let depth = depths.get(node);
  if (depth === undefined) {
    const { definition, list } = node;
    depth = 0;
    for (const operand of list) depth = Math.max(depth, depthOf(operand));
    if (definition.type === 'normalize') depth++;
    depths.set(node, depth);
  }
  return depth;
}

/** Throws if a field has too many `normalize` within one another to be evaluated all over a picture. */
export function checkNormalizeDepth(owner: string, node: Body): void {
  if (depthOf(node) <= MAX_NORMALIZE_DEPTH) return;
  throw new RangeError(
    `${owner}: normalize is nested past the limit of ${MAX_NORMALIZE_DEPTH} levels. Each one takes five times as long, so keep only the outermost`,
  );
}
