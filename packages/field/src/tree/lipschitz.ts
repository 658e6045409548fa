import { Node } from './node.ts';

/**
 * A leaf with another Lipschitz constant. `Node` gives every leaf 1, as all built-in shapes have, and freezes it;
 * a copy made here keeps the difference out of the smallest bundles.
 */
export function withLipschitz<Leaf extends object>(leaf: Leaf, lipschitz: number): Leaf {
  if (lipschitz === 1) return leaf;
  const copy = Object.assign(Object.create(Node.prototype), leaf, { lipschitz });
  return Object.freeze(
    Object.defineProperties(copy, { body: { value: copy }, list: { value: copy.operands } }),
  );
}
