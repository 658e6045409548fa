import { LevelBox } from '../bounds/level-box.ts';
import { NormalizeEvaluator } from '../evaluation/normalize.ts';
import type { NormalizeDefinition } from '../tree/definition.ts';
import { type Body, createField, type Field, toNode } from '../tree/node.ts';
import { opNormalize } from './slope.ts';

/** A difference over this share of the field's size is smooth across creases, and well above an f32's rounding. */
const STEP_SHARE = 0.005;

/** The shorter side of the box around a field, or a typical size if it has none. */
export function sizeForSlopes(field: Body): number {
  const [minX, minY, maxX, maxY] = new LevelBox(undefined).of(field, 0);
  const sides = [maxX - minX, maxY - minY].filter((side) => side > 1e-15 && side < 1e15);
  return sides.length > 0 ? Math.min(...sides) : 100;
}

export const normalizeDefinition: NormalizeDefinition = {
  type: 'normalize',
  evaluator: NormalizeEvaluator,
  name: 'normalize',
  help: 'Evens out a field that blends or warps have stretched. The edge stays where it is.',
  options: {},
  kernel: opNormalize,
  evaluations: 5,
};

/**
 * Divides a field by its slope, so that rings and outlines around it are even again. The edge stays where it is.
 * It costs five evaluations of the field.
 */
export function normalize(field: Field): Field {
  const operand = toNode('normalize: the first argument', field);
  const step = STEP_SHARE * sizeForSlopes(operand.body);
  return createField({
    definition: normalizeDefinition,
    options: {},
    args: [step],
    operands: [operand],
    stretch: Infinity,
  });
}
