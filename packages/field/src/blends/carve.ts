import { BlendEvaluator } from '../evaluation/blend.ts';
import type { BlendDefinition } from '../tree/definition.ts';
import { checkNames } from '../tree/errors.ts';
import type { Field } from '../tree/node.ts';
import type { Scalar } from '../tree/options.ts';
import { blendPair } from './blend.ts';

/**
 * Cuts a square slot into `a` where the edge of `b` crosses it: what is both near that edge and not too deep.
 * After Mercury's hg_sdf.
 * @kernel
 */
export function opGroove(a: number, b: number, width: number, depth: number): number {
  return Math.max(a, Math.min(a + depth, width / 2 - Math.abs(b)));
}

export const grooveDefinition: BlendDefinition = {
  type: 'blend',
  evaluator: BlendEvaluator,
  name: 'groove',
  help: 'The first field, with a square slot wherever the edge of the second crosses into it.',
  options: {
    width: { default: 8, min: 0, unit: 'length', help: 'Full width of the slot.' },
    depth: { default: 12, min: 0, unit: 'length', help: 'From the edge of the first field to the floor.' },
  },
  hasArgument: false,
  kernel: opGroove,
  family: 'subtract',
  support: 0.5,
  fade: 1e7,
  readsDepth: true,
};

/** What {@link groove} takes. */
export interface GrooveOptions {
  /** Full width of the slot. */
  readonly width: Scalar;
  /** From the edge of `a` to the slot's floor. */
  readonly depth: Scalar;
}

/** Cuts a square slot into `a` wherever the edge of `b` crosses into it. */
export function groove(a: Field, b: Field, options: GrooveOptions): Field {
  checkNames('groove', options, ['width', 'depth']);
  return blendPair(grooveDefinition, a, b, { ...options });
}

/**
 * Cuts a V into `a` where the edge of `b` crosses it: the cut is as much shallower as it is further from that edge.
 * After Mercury's hg_sdf.
 * @kernel
 */
export function opEngrave(a: number, b: number, depth: number): number {
  return Math.max(a, (a + depth - Math.abs(b)) / 2);
}

export const engraveDefinition: BlendDefinition = {
  type: 'blend',
  evaluator: BlendEvaluator,
  name: 'engrave',
  help: 'The first field, with a V-shaped cut wherever the edge of the second crosses into it.',
  options: {
    depth: {
      default: 10,
      min: 0,
      unit: 'length',
      help: 'From the edge of the first field to the point of the V.',
    },
  },
  kernel: opEngrave,
  family: 'subtract',
  support: 1,
  fade: 1.45,
  readsDepth: true,
};

/** Cuts a V of `depth` into `a` wherever the edge of `b` crosses into it. */
export function engrave(a: Field, b: Field, depth: Scalar): Field {
  return blendPair(engraveDefinition, a, b, { depth });
}
