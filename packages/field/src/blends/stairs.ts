import { checkNames } from '../tree/errors.ts';
import type { Field } from '../tree/node.ts';
import type { Scalar } from '../tree/options.ts';
import { blendList, blendPair, type FieldList } from './blend.ts';
import { blendsOf } from './profile.ts';

/**
 * A union with steps in the corner: a bevel, raised by a triangle wave that runs along it. After Mercury's hg_sdf.
 * @kernel
 */
export function opStairsUnion(a: number, b: number, size: number, count: number): number {
  if (Math.abs(a - b) >= size) return Math.min(a, b);
  const along = size + a - b;
  const period = (2 * size) / (count + 1);
  return (a + b - size + Math.abs(along - period * Math.floor(along / period + 0.5))) / 2;
}

/**
 * An intersection with stepped corners: the union of the two outsides.
 * @kernel
 */
export function opStairsIntersect(a: number, b: number, size: number, count: number): number {
  return -opStairsUnion(-a, -b, size, count);
}

/**
 * Cuts `b` out of `a`, with stepped corners.
 * @kernel
 */
export function opStairsSubtract(a: number, b: number, size: number, count: number): number {
  return -opStairsUnion(-a, b, size, count);
}

export const stairsBlends = /* @__PURE__ */ blendsOf({
  prefix: 'stairs',
  corners: 'stepped corners',
  options: {
    size: { default: 16, min: 0, unit: 'length', help: 'How far the stairs reach from each edge.' },
    count: {
      default: 3,
      min: 0,
      max: 1000,
      integer: true,
      optional: true,
      unit: 'count',
      help: 'How many steps.',
    },
  },
  support: 1,
  // A step passes a change on whole, so only the list's length limits a chain.
  fade: 1e7,
  kernels: { union: opStairsUnion, intersect: opStairsIntersect, subtract: opStairsSubtract },
});

/** What the stairs operators take after `size`. */
export interface StairsOptions {
  /** How many steps. Default 3. */
  readonly count?: Scalar;
}

function optionsOf(name: string, size: Scalar, options: StairsOptions = {}) {
  checkNames(name, options, ['count']);
  return { size, ...options };
}

/** What is in any of the fields, with stairs of `size` in each inner corner. */
export function stairsUnion(list: FieldList, size: Scalar, options?: StairsOptions): Field {
  return blendList(stairsBlends.union, list, optionsOf('stairsUnion', size, options));
}

/** What is in all of the fields, with stairs of `size` cut into each new corner. */
export function stairsIntersect(list: FieldList, size: Scalar, options?: StairsOptions): Field {
  return blendList(stairsBlends.intersect, list, optionsOf('stairsIntersect', size, options));
}

/** Cuts `b` out of `a`, with stairs of `size` cut into each new corner. */
export function stairsSubtract(a: Field, b: Field, size: Scalar, options?: StairsOptions): Field {
  return blendPair(stairsBlends.subtract, a, b, optionsOf('stairsSubtract', size, options));
}
