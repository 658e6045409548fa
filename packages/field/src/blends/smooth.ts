import { mix } from '../scalar.ts';
import type { BlendDefinition, Options } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import type { Scalar } from '../tree/options.ts';
import { blendList, blendPair, type FieldList } from './blend.ts';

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
 * An intersection with its corners eased: the smooth union of the two outsides.
 * @kernel
 */
export function opSmoothIntersect(a: number, b: number, k: number): number {
  return -opSmoothUnion(-a, -b, k);
}

/**
 * Cuts `b` out of `a`, with the corners eased. Many published versions take the operands the other way round.
 * @kernel
 */
export function opSmoothSubtract(a: number, b: number, k: number): number {
  return -opSmoothUnion(-a, b, k);
}

const options: Options = {
  k: {
    default: 20,
    min: 0,
    unit: 'length',
    help: 'The blend acts where the two values differ by less than this.',
  },
};

export const smoothUnionDefinition: BlendDefinition = {
  type: 'blend',
  name: 'smoothUnion',
  help: 'Melts fields together.',
  options,
  kernel: opSmoothUnion,
  family: 'union',
  support: 1,
};

export const smoothIntersectDefinition: BlendDefinition = {
  type: 'blend',
  name: 'smoothIntersect',
  help: 'What is in all of the fields, with eased corners.',
  options,
  kernel: opSmoothIntersect,
  family: 'intersect',
  support: 1,
};

export const smoothSubtractDefinition: BlendDefinition = {
  type: 'blend',
  name: 'smoothSubtract',
  help: 'The first field with the second cut out, with eased corners.',
  options,
  kernel: opSmoothSubtract,
  family: 'subtract',
  support: 1,
};

/** Melts fields together where they come within about `k` of each other. The list folds from the left. */
export function smoothUnion(list: FieldList, k: Scalar): Field {
  return blendList(smoothUnionDefinition, list, { k });
}

/** What is in all of the fields, with corners eased over about `k`. The list folds from the left. */
export function smoothIntersect(list: FieldList, k: Scalar): Field {
  return blendList(smoothIntersectDefinition, list, { k });
}

/** Cuts `b` out of `a`, with corners eased over about `k`. */
export function smoothSubtract(a: Field, b: Field, k: Scalar): Field {
  return blendPair(smoothSubtractDefinition, a, b, { k });
}
