import { smoothKind } from './kind.ts';

/** The radius of the arc that passes k / 4 from both edges: 1 / (4 − 2√2). */
export const CIRCULAR_SUPPORT = 0.8535533905932737;

/**
 * A smooth union whose fillet is an arc of a circle, where two edges meet at a right angle. The value is the level
 * at which (a, b) lies on that arc. After Inigo Quilez.
 * @kernel
 */
export function opCircularUnion(a: number, b: number, k: number): number {
  const support = CIRCULAR_SUPPORT * k;
  const gap = Math.abs(b - a);
  if (gap >= support) return Math.min(a, b);
  const share = gap / support;
  return Math.min(a, b) - (support / 2) * (2 - share - Math.sqrt(2 - share * share));
}

/**
 * An intersection with circular fillets: the union of the two outsides.
 * @kernel
 */
export function opCircularIntersect(a: number, b: number, k: number): number {
  return -opCircularUnion(-a, -b, k);
}

/**
 * Cuts `b` out of `a`, with circular fillets.
 * @kernel
 */
export function opCircularSubtract(a: number, b: number, k: number): number {
  return -opCircularUnion(-a, b, k);
}

/**
 * What is in one but not in both, with circular fillets.
 * @kernel
 */
export function opCircularExclude(a: number, b: number, k: number): number {
  return Math.min(opCircularSubtract(a, b, k), opCircularSubtract(b, a, k));
}

export const circularKind = /* @__PURE__ */ smoothKind('circular', CIRCULAR_SUPPORT, 0.431, {
  union: opCircularUnion,
  intersect: opCircularIntersect,
  subtract: opCircularSubtract,
  exclude: opCircularExclude,
});
