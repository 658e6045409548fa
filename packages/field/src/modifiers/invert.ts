import { ModifierEvaluator } from '../evaluation/modifier.ts';
import type { ModifierDefinition } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import { modify } from './modifier.ts';

/**
 * Swaps inside and outside.
 * @kernel
 */
export function opInvert(value: number): number {
  return -value;
}

export const invertDefinition: ModifierDefinition = {
  type: 'modifier',
  evaluator: ModifierEvaluator,
  name: 'invert',
  help: 'Swaps inside and outside.',
  options: {},
  kernel: opInvert,
  inverts: true,
  keepsExact: 'all',
};

/** Swaps the inside and the outside of a field. */
export function invert(field: Field): Field {
  return modify(invertDefinition, field);
}
