import { LevelBox } from '../bounds/level-box.ts';
import { BlendEvaluator } from '../evaluation/blend.ts';
import { clamp, hypot } from '../scalar.ts';
import { translate } from '../transforms/affine.ts';
import { composeOne } from '../tree/composite.ts';
import type { BlendDefinition, CompositeDefinition, Kernel } from '../tree/definition.ts';
import type { Field, Node } from '../tree/node.ts';
import { blend } from './blend.ts';
import { LEAST_SLOPE, MOST_SLOPE } from './slopes.ts';

/**
 * A value divided by its slope, which is close to the true distance near the edge. After Gabriel Taubin.
 * @kernel
 */
export function opNormalize(value: number, slope: number): number {
  return value / clamp(slope, LEAST_SLOPE, MOST_SLOPE);
}

/**
 * The slope between two values that were taken `step` to either side of a point.
 * @kernel
 */
export function centralDifference(before: number, after: number, step: number): number {
  return (after - before) / (2 * step);
}

/**
 * The steepest slope, from the slopes along two axes.
 * @kernel
 */
export function steepestSlope(slopeX: number, slopeY: number): number {
  return hypot(slopeX, slopeY);
}

function part(
  name: string,
  kernel: Kernel,
  family: BlendDefinition['family'],
  options = {},
): BlendDefinition {
  return {
    type: 'blend',
    evaluator: BlendEvaluator,
    name,
    help: 'A part of normalize.',
    options,
    kernel,
    family,
    support: 0,
  };
}

/** Only the last is ever tested or bounded, and it takes no account of the slope, so the others may pass as mixes. */
export const normalizeParts = {
  difference: /* @__PURE__ */ part('centralDifference', centralDifference, 'mix', {
    step: { default: 1, min: 1e-18, unit: 'length', help: 'To either side.' },
  }),
  steepest: /* @__PURE__ */ part('steepestSlope', steepestSlope, 'mix'),
  divide: /* @__PURE__ */ part('divideBySlope', opNormalize, 'normalize'),
};

/** A difference over this share of the field's size is smooth across creases, and well above an f32's rounding. */
const STEP_SHARE = 0.005;

export const normalizeDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'normalize',
  help: 'Evens out a field that blends or warps have stretched. The edge stays where it is.',
  options: {},
  takes: 'one',
  expand([operand]) {
    const [minX, minY, maxX, maxY] = new LevelBox(undefined).of(operand.body, 0);
    const sides = [maxX - minX, maxY - minY].filter((side) => side > 1e-15 && side < 1e15);
    const step = STEP_SHARE * (sides.length > 0 ? Math.min(...sides) : 100);
    const slopeAlong = (x: number, y: number) => {
      const neighbours = [1, -1].map((sign) => translate(operand as Field, [sign * x, sign * y]) as Node);
      return blend(normalizeParts.difference, neighbours, { step });
    };
    const slope = blend(normalizeParts.steepest, [slopeAlong(step, 0), slopeAlong(0, step)]);
    return blend(normalizeParts.divide, [operand, slope]);
  },
};

/**
 * Divides a field by its slope, so that rings and outlines around it are even again. The edge stays where it is.
 * It costs five evaluations of the field.
 */
export function normalize(field: Field): Field {
  return composeOne(normalizeDefinition, field, {});
}
