import { mix } from '../../scalar.ts';
import { smoothKind } from './kind.ts';

/**
 * A union with a fillet. Where the operands differ by less than `k`, a parabola replaces the crease between
 * them, and deepens it by at most k / 4. After Inigo Quilez.
 * @kernel
 */
export function opSmoothUnion(a: number, b: number, k: number): number {
  if (Math.abs(a - b) >= k) return Math.min(a, b);
  const shareOfA = 0.5 + (b - a) / (2 * k);
  return mix(b, a, shareOfA) - k * shareOfA * (1 - shareOfA);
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
