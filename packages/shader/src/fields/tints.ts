import { placeOf } from '@isofield/field/internal/options';
import type { Body } from '@isofield/field/internal/tree';

const known = /* @__PURE__ */ new WeakMap<Body, boolean>();

/** Whether a field has a shape whose own colour varies with the place. */
export function isTinted(node: Body): boolean {
  if (!known.has(node))
    known.set(node, placeOf(node.options.color) !== undefined || node.list.some(isTinted));
  return known.get(node) as boolean;
}
