import { ModifierEvaluator } from '../evaluation/modifier.ts';
import type { ModifierDefinition } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import type { Scalar } from '../tree/options.ts';
import { modify } from './modifier.ts';

/**
 * Grows a shape by a radius, which rounds its outer corners.
 * @kernel
 */
export function opRound(value: number, radius: number): number {
  return value - radius;
}

export const roundDefinition: ModifierDefinition = {
  type: 'modifier',
  evaluator: ModifierEvaluator,
  name: 'round',
  help: 'Grows a field, which rounds its outer corners.',
  options: {
    radius: { default: 10, min: 0, varies: true, unit: 'length', help: 'How far the edge moves out.' },
  },
  kernel: opRound,
  // Growing closes notches, and the inside then measures to edges that are gone.
  keepsExact: 'convex',
};

/** Grows a field by `radius`, which rounds its outer corners. To keep the size, use a shape's `cornerRadius`. */
export function round(field: Field, radius: Scalar): Field {
  return modify(roundDefinition, field, { radius });
}
