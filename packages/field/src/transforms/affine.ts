import { TransformEvaluator } from '../evaluation/transform.ts';
import { operate } from '../graph/derive.ts';
import { sameArgument } from '../graph/identities.ts';
import type { ParamSet } from '../params/param-set.ts';
import type { TransformDefinition } from '../tree/definition.ts';
import { createField, type Field, toNode } from '../tree/node.ts';
import type { Given } from '../tree/option.ts';
import { copyOptions, type Point, type Scalar, toArguments } from '../tree/options.ts';

/** Builds a node that moves one field. `paramSet` has parameters to declare besides those that it follows. */
export function applyTransform(
  definition: TransformDefinition,
  field: Field,
  options: Given,
  paramSet?: ParamSet,
): Field {
  const operand = toNode(`${definition.name}: the first argument`, field);
  const args = toArguments(definition.name, definition.options, options);
  return createField({
    definition,
    options: copyOptions(options),
    args,
    paramSet,
    operands: [operand],
    exact: operand.exact && definition.similar(args),
    exactOutside: operand.exactOutside && definition.similar(args),
    convex: operand.convex,
  });
}

export const translateDefinition: TransformDefinition = {
  type: 'transform',
  evaluator: TransformEvaluator,
  name: 'translate',
  help: 'Moves a field.',
  options: { offset: { default: [20, 0], unit: 'length', help: 'How far right and down.' } },
  matrix: (x, y) => [1, 0, 0, 1, x, y],
  similar: () => true,
};

/** Moves a field right and down. */
export function translate(field: Field, offset: Point): Field {
  return applyTransform(translateDefinition, field, { offset });
}

export const rotateDefinition: TransformDefinition = {
  type: 'transform',
  evaluator: TransformEvaluator,
  name: 'rotate',
  help: 'Turns a field about the origin.',
  options: { angle: { default: 0.5, unit: 'angle', help: 'Radians, clockwise on screen.' } },
  matrix(angle) {
    const [cos, sin] = [operate('cos', angle), operate('sin', angle)];
    return [cos, sin, operate('negate', sin), cos, 0, 0];
  },
  isRigid: true,
  similar: () => true,
};

/** Turns a field about the origin, by radians, clockwise on screen. */
export function rotate(field: Field, angle: Scalar): Field;
export function rotate(field: Field, angle: Scalar, pivot?: unknown): Field {
  if (Array.isArray(pivot) || typeof pivot === 'number')
    throw new TypeError('rotate takes no pivot. It turns about the origin');
  return applyTransform(rotateDefinition, field, { angle });
}

export const scaleDefinition: TransformDefinition = {
  type: 'transform',
  evaluator: TransformEvaluator,
  name: 'scale',
  help: 'Resizes a field about the origin.',
  options: {
    factor: { default: [1.5, 1.5], uniform: true, unit: 'ratio', help: 'One factor, or one for each axis.' },
  },
  matrix: (x, y) => [x, 0, 0, y, 0, 0],
  similar: ([x, y]) => sameArgument(x, y) || (typeof y === 'number' && x === -y),
};

/**
 * Resizes a field about the origin, and its values with it. A negative factor mirrors. Unequal factors
 * make an exact field a bound.
 */
export function scale(field: Field, factor: Scalar | Point): Field;
export function scale(field: Field, factor: Scalar | Point, second?: unknown): Field {
  if (typeof second === 'number')
    throw new TypeError('scale takes one factor. For two, write scale(field, [x, y])');
  return applyTransform(scaleDefinition, field, { factor });
}

export const transformDefinition: TransformDefinition = {
  type: 'transform',
  evaluator: TransformEvaluator,
  name: 'transform',
  help: 'Moves a field by any affine map.',
  options: {
    matrix: { default: [1, 0, 0.5, 1, 0, 0], unit: 'ratio', help: '[a, b, c, d, e, f], as in canvas.' },
  },
  matrix: (a, b, c, d, e, f) => [a, b, c, d, e, f],
  similar(args) {
    const linear = args.slice(0, 4);
    if (!linear.every((argument) => typeof argument === 'number')) return false;
    const [a, b, c, d] = linear;
    return (a === d && b === -c) || (a === -d && b === c);
  },
};

/** Moves a field by the matrix `[a, b, c, d, e, f]`, as canvas does. Stretch or shear makes an exact field a bound. */
export function transform(
  field: Field,
  matrix: readonly [Scalar, Scalar, Scalar, Scalar, Scalar, Scalar],
): Field {
  return applyTransform(transformDefinition, field, { matrix });
}
