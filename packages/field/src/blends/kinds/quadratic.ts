import { TINY } from '../../scalar.ts';
import { smoothKind } from './kind.ts';

/**
 * A union with a fillet. Where the operands differ by less than `k`, a parabola replaces the crease between
 * them, and deepens it by at most k / 4. After Inigo Quilez.
 * @kernel
 */
export function opSmoothUnion(a: number, b: number, k: number): number {
  // In this order, a tie counts for `a` in both the gap and the minimum, so the derivative is right there too.
  const overlap = Math.max(k - Math.abs(b - a), 0);
  return Math.min(a, b) - overlap * (overlap * (0.25 / Math.max(k, TINY)));
}

/**
 * An intersection with its corners eased: the union of the two outsides.
 * @kernel
 */
export function opSmoothIntersect(a: number, b: number, k: number): number {
  return -opSmoothUnion(-a, -b, k);
}

/**
 * Cuts `b` out of `a`, with its corners eased. Many published versions take the operands the other way round.
 * @kernel
 */
export function opSmoothSubtract(a: number, b: number, k: number): number {
  return -opSmoothUnion(-a, b, k);
}

/**
 * What is in one but not in both, with its corners eased.
 * @kernel
 */
export function opSmoothExclude(a: number, b: number, k: number): number {
  return Math.min(opSmoothSubtract(a, b, k), opSmoothSubtract(b, a, k));
}

export const quadraticKind = /* @__PURE__ */ smoothKind('smooth', 1, 0.4073, {
  union: opSmoothUnion,
  intersect: opSmoothIntersect,
  subtract: opSmoothSubtract,
  exclude: opSmoothExclude,
});
