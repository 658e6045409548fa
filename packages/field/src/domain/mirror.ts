import { blend } from '../blends/blend.ts';
import { unionDefinition } from '../blends/hard.ts';
import { TransformEvaluator } from '../evaluation/transform.ts';
import type { Vec2 } from '../scalar.ts';
import { halfPlane } from '../shapes/half-plane.ts';
import { composeOne } from '../tree/composite.ts';
import type { CompositeDefinition, ShapeDefinition, TransformDefinition } from '../tree/definition.ts';
import { checkNames } from '../tree/errors.ts';
import { type Field, Node } from '../tree/node.ts';
import { type Point, type Scalar, toArguments } from '../tree/options.ts';
import { opReflect } from './motions.ts';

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
    const imageOf = (x: number, y: number, mirrorOffset: number) => {
      const image: Vec2 = [0, 0];
      opReflect(x, y, normalX, normalY, mirrorOffset, image);
      return image;
    };
    return [...imageOf(1, 0, 0), ...imageOf(0, 1, 0), ...imageOf(0, 0, offset)];
  },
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
