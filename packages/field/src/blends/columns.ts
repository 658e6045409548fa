// A row of round columns across a corner, an idea of Mercury's hg_sdf. Each shows a quarter of its circle, and no
// more: a value then never falls as an operand rises, which pruning and bounds rely on.
import { checkNames } from '../tree/errors.ts';
import type { Field } from '../tree/node.ts';
import type { Scalar } from '../tree/options.ts';
import { blendList, blendPair, type FieldList } from './blend.ts';
import { blendsOf } from './profile.ts';

/**
 * How far the columns stand out from a bevel of `size`, measured as a + b is. `along` is a − b, which runs along the
 * bevel. In those terms a circle of radius r has the radius r√2, and a quarter of it is 2r wide.
 */
function columnsBulge(along: number, size: number, count: number): number {
  const radius = size / Math.max(count, 1);
  const offAxis = (along + size) / (2 * radius) - Math.floor((along + size) / (2 * radius)) - 0.5;
  return radius * (Math.sqrt(2 - 4 * offAxis * offAxis) - 1);
}

/**
 * A union with `count` round columns in the corner, which reach `size` along each edge. After Mercury's hg_sdf.
 * @kernel
 */
export function opColumnsUnion(a: number, b: number, size: number, count: number): number {
  if (Math.abs(a - b) >= size) return Math.min(a, b);
  return (a + b - size - columnsBulge(a - b, size, count)) / 2;
}

/**
 * An intersection whose corners are carved into round columns.
 * @kernel
 */
export function opColumnsIntersect(a: number, b: number, size: number, count: number): number {
  if (Math.abs(a - b) >= size) return Math.max(a, b);
  return (a + b + size - columnsBulge(a - b, size, count)) / 2;
}

/**
 * Cuts `b` out of `a`, and carves the corners into round columns.
 * @kernel
 */
export function opColumnsSubtract(a: number, b: number, size: number, count: number): number {
  return opColumnsIntersect(a, -b, size, count);
}

export const columnsBlends = /* @__PURE__ */ blendsOf({
  prefix: 'columns',
  corners: 'round columns at the corners',
  options: {
    size: { default: 16, min: 0, unit: 'length', help: 'How far the columns reach from each edge.' },
    count: {
      default: 3,
      min: 1,
      max: 1000,
      integer: true,
      optional: true,
      unit: 'count',
      help: 'How many columns.',
    },
  },
  // They act only within `size`. But no blend may be deeper than a chamfer of its support, and a lone column is √2 deep.
  support: 1.415,
  // The side of a column passes a change on whole, so only the list's length limits a chain.
  fade: 1e7,
  kernels: { union: opColumnsUnion, intersect: opColumnsIntersect, subtract: opColumnsSubtract },
});

/** What the columns operators take after `size`. */
export interface ColumnsOptions {
  /** How many columns. Default 3. */
  readonly count?: Scalar;
}

function optionsOf(name: string, size: Scalar, options: ColumnsOptions = {}) {
  checkNames(name, options, ['count']);
  return { size, ...options };
}

/** What is in any of the fields, with round columns that fill `size` of each inner corner. */
export function columnsUnion(list: FieldList, size: Scalar, options?: ColumnsOptions): Field {
  return blendList(columnsBlends.union, list, optionsOf('columnsUnion', size, options));
}

/** What is in all of the fields, with `size` of each new corner carved into round columns. */
export function columnsIntersect(list: FieldList, size: Scalar, options?: ColumnsOptions): Field {
  return blendList(columnsBlends.intersect, list, optionsOf('columnsIntersect', size, options));
}

/** Cuts `b` out of `a`, with `size` of each new corner carved into round columns. */
export function columnsSubtract(a: Field, b: Field, size: Scalar, options?: ColumnsOptions): Field {
  return blendPair(columnsBlends.subtract, a, b, optionsOf('columnsSubtract', size, options));
}
