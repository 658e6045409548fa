import { blend } from '../blends/blend.ts';
import { unionDefinition } from '../blends/hard.ts';
import { TransformEvaluator } from '../evaluation/transform.ts';
import type { Argument } from '../graph/argument.ts';
import { derive, operate } from '../graph/derive.ts';
import { halfPlane, sdHalfPlane } from '../shapes/half-plane.ts';
import { type CompositeDefinition, composeOne } from '../tree/composite.ts';
import type { ShapeDefinition, TransformDefinition } from '../tree/definition.ts';
import { checkNames } from '../tree/errors.ts';
import { type Field, Node } from '../tree/node.ts';
import { type Point, type Scalar, toArguments } from '../tree/options.ts';

const options: CompositeDefinition['options'] = {
  normal: {
    default: [1, 0],
    optional: true,
    unit: 'ratio',
    help: 'At right angles to the mirror. Any length.',
  },
  offset: {
    default: 0,
    optional: true,
    unit: 'length',
    help: 'From the origin to the mirror, along the normal.',
  },
};

const reflection: TransformDefinition = {
  type: 'transform',
  evaluator: TransformEvaluator,
  name: 'mirror',
  help: 'A part of mirror.',
  options,
  fault: (normalX, normalY) => (halfPlane.definition as ShapeDefinition).fault?.(normalX, normalY),
  matrix(normalX, normalY, offset) {
    const [x, y] = [0, 1].map((axis) => derive([1 - axis, axis, normalX, normalY, 0], sdHalfPlane));
    const twice = (a: Argument, b: Argument) => operate('multiply', 2, operate('multiply', a, b));
    const across = operate('negate', twice(x, y));
    const [alongX, alongY] = [x, y].map((part) => operate('subtract', 1, twice(part, part)));
    return [alongX, across, across, alongY, twice(offset, x), twice(offset, y)];
  },
  isRigid: true,
  similar: () => true,
};

export const mirrorDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'mirror',
  help: 'A field together with its reflection in a line.',
  options,
  takes: 'one',
  expand(operands, given) {
    const args = toArguments('mirror', options, given);
    const { exactOutside } = operands[0];
    return blend(unionDefinition, [
      operands[0],
      new Node({ definition: reflection, options: given, args, operands, exactOutside }),
    ]);
  },
};

/** The line that {@link mirror} reflects in: the points whose distance along `normal` is `offset`. */
export interface MirrorOptions {
  /** Of any length. Default `[1, 0]`, which swaps left and right. */
  readonly normal?: Point;
  /** From the origin to the mirror, along the normal. Default 0. */
  readonly offset?: Scalar;
}

/** A field together with its reflection in a line. What crosses the line is kept. */
export function mirror(field: Field, options: MirrorOptions = {}): Field {
  checkNames('mirror', options, ['normal', 'offset']);
  return composeOne(mirrorDefinition, field, { ...options });
}
