import { ModifierEvaluator } from '../evaluation/modifier.ts';
import type { ModifierDefinition } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import type { Scalar } from '../tree/options.ts';
import { modify } from './modifier.ts';

/**
 * Turns a shape's edge into a band that reaches `radius` to each side.
 * @kernel
 */
export function opRing(value: number, radius: number): number {
  return Math.abs(value) - radius;
}

export const ringDefinition: ModifierDefinition = {
  type: 'modifier',
  evaluator: ModifierEvaluator,
  name: 'ring',
  help: 'Turns the edge of a field into a band.',
  options: {
    radius: { default: 5, min: 0, varies: true, unit: 'length', help: 'Half the width of the band.' },
  },
  kernel: opRing,
  twoSided: true,
  keepsExact: 'outside',
};

/** Turns the edge of a field into a band, `radius` to each side. Rings nest. */
export function ring(field: Field, radius: Scalar): Field {
  return modify(ringDefinition, field, { radius });
}
