import { smoothKind } from './kind.ts';

const SUPPORT = 1.3333333333333333;

/**
 * A smooth union whose curvature has no jump, and no kink at the middle of the fillet. After Inigo Quilez.
 * @kernel
 */
export function opQuarticUnion(a: number, b: number, k: number): number {
  const support = SUPPORT * k;
  const gap = Math.abs(b - a);
  if (gap >= support) return Math.min(a, b);
  const closeness = 1 - gap / support;
  return Math.min(a, b) - (k / 12) * closeness ** 3 * (4 - closeness);
}

/**
 * An intersection with quartic fillets: the union of the two outsides.
 * @kernel
 */
export function opQuarticIntersect(a: number, b: number, k: number): number {
  return -opQuarticUnion(-a, -b, k);
}

/**
 * Cuts `b` out of `a`, with quartic fillets.
 * @kernel
 */
export function opQuarticSubtract(a: number, b: number, k: number): number {
  return -opQuarticUnion(-a, b, k);
}

/**
 * What is in one but not in both, with quartic fillets.
 * @kernel
 */
export function opQuarticExclude(a: number, b: number, k: number): number {
  return Math.min(opQuarticSubtract(a, b, k), opQuarticSubtract(b, a, k));
}

export const quarticKind = /* @__PURE__ */ smoothKind('quartic', SUPPORT, 0.391, {
  union: opQuarticUnion,
  intersect: opQuarticIntersect,
  subtract: opQuarticSubtract,
  exclude: opQuarticExclude,
});
