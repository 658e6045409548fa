import { smoothKind } from './kind.ts';

const SUPPORT = 1.5;

/**
 * A smooth union whose curvature has no jump: the crease deepens with the cube of how close the operands are.
 * After Inigo Quilez.
 * @kernel
 */
export function opCubicUnion(a: number, b: number, k: number): number {
  const support = SUPPORT * k;
  const gap = Math.abs(b - a);
  if (gap >= support) return Math.min(a, b);
  const closeness = 1 - gap / support;
  return Math.min(a, b) - (k / 4) * closeness ** 3;
}

/**
 * An intersection with cubic fillets: the union of the two outsides.
 * @kernel
 */
export function opCubicIntersect(a: number, b: number, k: number): number {
  return -opCubicUnion(-a, -b, k);
}

/**
 * Cuts `b` out of `a`, with cubic fillets.
 * @kernel
 */
export function opCubicSubtract(a: number, b: number, k: number): number {
  return -opCubicUnion(-a, b, k);
}

/**
 * What is in one but not in both, with cubic fillets.
 * @kernel
 */
export function opCubicExclude(a: number, b: number, k: number): number {
  return Math.min(opCubicSubtract(a, b, k), opCubicSubtract(b, a, k));
}

export const cubicKind = /* @__PURE__ */ smoothKind('cubic', SUPPORT, 0.382, {
  union: opCubicUnion,
  intersect: opCubicIntersect,
  subtract: opCubicSubtract,
  exclude: opCubicExclude,
});
