import type { Definition, ShapeDefinition } from '../tree/definition.ts';
import { Node } from '../tree/node.ts';
import type { KernelData } from './data.ts';

/** A shape that `defineShape` made. Back ends know it by this object, since its name may be any other's too. */
export interface CustomDefinition extends ShapeDefinition {
  /** What back ends run: the checked kernel, held within its bounding radius. */
  readonly program: KernelData;
  /** All that it was defined from but its name, for the scene file. */
  readonly declaration: Readonly<Record<string, unknown>>;
  /** `Infinity` if none was declared. */
  readonly lipschitz: number;
}

export function isCustom(definition: Definition): definition is CustomDefinition {
  return 'program' in definition;
}

/**
 * A leaf with its definition's Lipschitz constant. `Node` gives every leaf 1, as all built-in shapes have, and
 * freezes it; a copy made here keeps the difference out of the smallest bundles.
 */
export function withOwnLipschitz<Leaf extends { readonly definition: Definition }>(leaf: Leaf): Leaf {
  const lipschitz = isCustom(leaf.definition) ? leaf.definition.lipschitz : 1;
  if (lipschitz === 1) return leaf;
  const copy = Object.assign(Object.create(Node.prototype), leaf, { lipschitz });
  return Object.freeze(
    Object.defineProperties(copy, { body: { value: copy }, list: { value: copy.operands } }),
  );
}
