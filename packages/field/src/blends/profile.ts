import { BlendEvaluator } from '../evaluation/blend.ts';
import { IndexedBlendEvaluator } from '../evaluation/indexed-blend.ts';
import type { Formula } from '../graph/argument.ts';
import type { BlendDefinition } from '../tree/definition.ts';
import type { Options } from '../tree/option.ts';

export type Operation = 'union' | 'intersect' | 'subtract' | 'exclude';

/** One way to fill a corner, as each of the operators does it. */
export interface Profile<Made extends Operation> {
  /** The operators are called this, and then Union, Intersect and so on. */
  readonly prefix: string;
  /** What the corners are like, to end a sentence. */
  readonly corners: string;
  readonly options: Options;
  readonly support: number;
  readonly fade: number;
  readonly smooth?: boolean;
  readonly kernels: Readonly<Record<Made, Formula>>;
}

/** What each operator gives, to start a sentence. */
export const MEANINGS: Readonly<Record<Operation, string>> = {
  union: 'What is in any of the fields',
  intersect: 'What is in all of the fields',
  subtract: 'The first field with the second cut out',
  exclude: 'What is in one field but not in both',
};

export function operatorName(prefix: string, operation: Operation): string {
  return prefix + operation[0].toUpperCase() + operation.slice(1);
}

/** Declares a profile's operators. */
export function blendsOf<Made extends Operation>(profile: Profile<Made>): Record<Made, BlendDefinition> {
  const { prefix, corners, options, support, fade, smooth, kernels } = profile;
  const blends = {} as Record<Made, BlendDefinition>;
  for (const family in kernels) {
    blends[family] = {
      type: 'blend',
      evaluator: family === 'union' || family === 'subtract' ? IndexedBlendEvaluator : BlendEvaluator,
      name: operatorName(prefix, family),
      help: `${MEANINGS[family]}, with ${corners}.`,
      options,
      kernel: kernels[family],
      family,
      support,
      fade,
      smooth,
    };
  }
  return blends;
}
