import { smoothKind } from './kind.ts';

/** The blend never quite ends, so it is cut off where an f32 no longer holds it beside k. */
const SUPPORT = 6;

/**
 * A smooth union that adds up 2 to the power of each operand, so the order of a list all but doesn't matter.
 * After Inigo Quilez.
 * @kernel
 */
export function opExponentialUnion(a: number, b: number, k: number): number {
  const support = SUPPORT * k;
  const gap = Math.abs(b - a);
  if (gap >= support) return Math.min(a, b);
  const weight = (2 ** ((-4 * gap) / k) - 2 ** (-4 * SUPPORT)) / (1 - 2 ** (-4 * SUPPORT));
  return Math.min(a, b) - (k / 4) * Math.log2(1 + weight);
}

/**
 * An intersection with exponential fillets: the union of the two outsides.
 * @kernel
 */
export function opExponentialIntersect(a: number, b: number, k: number): number {
  return -opExponentialUnion(-a, -b, k);
}

/**
 * Cuts `b` out of `a`, with exponential fillets.
 * @kernel
 */
export function opExponentialSubtract(a: number, b: number, k: number): number {
  return -opExponentialUnion(-a, b, k);
}

/**
 * What is in one but not in both, with exponential fillets.
 * @kernel
 */
export function opExponentialExclude(a: number, b: number, k: number): number {
  return Math.min(opExponentialSubtract(a, b, k), opExponentialSubtract(b, a, k));
}

export const exponentialKind = /* @__PURE__ */ smoothKind('exponential', SUPPORT, 0.364, {
  union: opExponentialUnion,
  intersect: opExponentialIntersect,
  subtract: opExponentialSubtract,
  exclude: opExponentialExclude,
});
