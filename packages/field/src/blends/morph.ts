import { BlendEvaluator } from '../evaluation/blend.ts';
import type { BlendDefinition } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import type { Scalar } from '../tree/options.ts';
import { blendPair } from './blend.ts';

/**
 * Goes from `a` at 0 to `b` at 1. Unlike `mix`, it gives exactly `b` at 1, however large `a` is.
 * @kernel
 */
export function opMorph(a: number, b: number, amount: number): number {
  return a * (1 - amount) + b * amount;
}

export const morphDefinition: BlendDefinition = {
  type: 'blend',
  evaluator: BlendEvaluator,
  name: 'morph',
  help: 'Part of the way from the first field to the second.',
  options: {
    amount: { default: 0.5, min: 0, max: 1, unit: 'ratio', help: '0 for the first, 1 for the second.' },
  },
  kernel: opMorph,
  family: 'mix',
  support: 0,
};

/** Part of the way from `a`, at 0, to `b`, at 1, in shape and in colour. It looks best where the two overlap. */
export function morph(a: Field, b: Field, amount: Scalar): Field {
  return blendPair(morphDefinition, a, b, { amount });
}
