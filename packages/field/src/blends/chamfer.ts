import type { Field } from '../tree/node.ts';
import type { Scalar } from '../tree/options.ts';
import { blendList, blendPair, type FieldList } from './blend.ts';
import { blendsOf } from './profile.ts';

/**
 * A union with a flat bevel, which starts `size` from each edge. After Mercury's hg_sdf, with the bevel's value
 * scaled so that it acts only where the operands differ by less than `size`.
 * @kernel
 */
export function opChamferUnion(a: number, b: number, size: number): number {
  return Math.min(a, b, (a + b - size) / 2);
}

/**
 * An intersection with bevelled corners: the union of the two outsides.
 * @kernel
 */
export function opChamferIntersect(a: number, b: number, size: number): number {
  return -opChamferUnion(-a, -b, size);
}

/**
 * Cuts `b` out of `a`, with bevelled corners.
 * @kernel
 */
export function opChamferSubtract(a: number, b: number, size: number): number {
  return -opChamferUnion(-a, b, size);
}

export const chamferBlends = /* @__PURE__ */ blendsOf({
  prefix: 'chamfer',
  corners: 'bevelled corners',
  options: {
    size: { default: 10, min: 0, unit: 'length', help: 'How far the bevel reaches from each edge.' },
  },
  support: 1,
  fade: 1.45,
  kernels: { union: opChamferUnion, intersect: opChamferIntersect, subtract: opChamferSubtract },
});

/** What is in any of the fields, with a flat bevel of `size` in each inner corner. */
export function chamferUnion(list: FieldList, size: Scalar): Field {
  return blendList(chamferBlends.union, list, { size });
}

/** What is in all of the fields, with each new corner cut off by `size`. */
export function chamferIntersect(list: FieldList, size: Scalar): Field {
  return blendList(chamferBlends.intersect, list, { size });
}

/** Cuts `b` out of `a`, with each new corner cut off by `size`. */
export function chamferSubtract(a: Field, b: Field, size: Scalar): Field {
  return blendPair(chamferBlends.subtract, a, b, { size });
}
