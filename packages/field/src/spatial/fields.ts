// Fields that are made of values.
import { fnAdd } from '../animate/functions/arithmetic.ts';
import { composeShape } from '../outlines/leaf.ts';
import { placementOptions, type ShapeOptions } from '../shapes/shape.ts';
import { rotate, translate } from '../transforms/affine.ts';
import { type CompositeDefinition, composeOne } from '../tree/composite.ts';
import { checkNames } from '../tree/errors.ts';
import type { Body, Field } from '../tree/node.ts';
import { copyOptions, type Point, type Scalar, toArguments } from '../tree/options.ts';
import { warpNode } from './nodes.ts';
import { ANYWHERE } from './place.ts';
import { splitFormula } from './split.ts';

export const formulaDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'formula',
  help: 'The field with any value. It is filled where that is negative.',
  options: {
    value: { default: 0, varies: true, unit: 'length', help: 'Negative inside, and positive outside.' },
  },
  hasArgument: true,
  takes: 'none',
  expand(_, given) {
    const { center, rotation, color, id } = given as ShapeOptions;
    const [value] = toArguments('formula', formulaDefinition.options, given);
    toArguments('formula', placementOptions, given);
    let field = splitFormula(value, copyOptions({ color, id })) as Field;
    if (rotation !== undefined) field = rotate(field, rotation);
    return (center === undefined ? field : translate(field, center)) as Body;
  },
};

/**
 * The field with any value, which is filled where that is negative. It needs no bounds and no Lipschitz constant. A
 * `center` and a `rotation` move the whole of it.
 *
 * @example formula(add(sin(divide(xOf(position), 9)), cos(divide(yOf(position), 9))))
 */
export function formula(value: Scalar, options: ShapeOptions = {}): Field {
  checkNames('formula', options, ['center', 'rotation', 'color', 'id']);
  return composeShape(formulaDefinition, { value, ...options });
}

export const displaceDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'displace',
  help: "Adds an amount to a field's value, which eats into the shape where it is positive.",
  options: {
    amount: {
      default: 5,
      varies: true,
      unit: 'length',
      help: 'How far the edge moves in, or out if negative.',
    },
  },
  hasArgument: true,
  takes: 'one',
  expand: ([operand], given) =>
    ANYWHERE.modify(fnAdd, operand, toArguments('displace', displaceDefinition.options, given)),
};

/**
 * Adds an amount to a field's value. The edge moves in where that is positive, and out where it is negative.
 *
 * @example displace(star, multiply(sin(xOf(position)), 2))
 */
export function displace(field: Field, amount: Scalar): Field {
  return composeOne(displaceDefinition, field, { amount });
}

export const warpDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'warp',
  help: 'Reads a field at another point.',
  options: {
    point: {
      default: [0, 0],
      varies: true,
      unit: 'length',
      help: 'Where to read it. At the position, nothing changes.',
    },
  },
  hasArgument: true,
  takes: 'one',
  expand: ([operand], given) => warpNode(operand.body, toArguments('warp', warpDefinition.options, given)),
};

/**
 * A field, read at another point. `warp(field, position)` changes nothing.
 *
 * @example warp(label, add(position, [0, multiply(sin(divide(xOf(position), 20)), 5)]))
 */
export function warp(field: Field, point: Point): Field {
  return composeOne(warpDefinition, field, { point });
}
