import { ShapeEvaluator } from '../evaluation/shape.ts';
import { placeOfAll } from '../graph/argument.ts';
import { type Color, checkColor } from '../tree/color.ts';
import type { ShapeDefinition } from '../tree/definition.ts';
import { checkNames, reject } from '../tree/errors.ts';
import { createField, type Field } from '../tree/node.ts';
import type { DefinitionInfo, Given, Options } from '../tree/option.ts';
import { type Corners, copyOptions, type Point, type Scalar, toArguments } from '../tree/options.ts';
import { toSpatial } from '../tree/spatial.ts';

/** What every shape takes. */
export interface ShapeOptions {
  /** Where the shape's origin sits. Default `[0, 0]`. */
  readonly center?: Point;
  /** Radians, clockwise on screen, about the centre. Default 0. */
  readonly rotation?: Scalar;
  /** The shape's own colour, which mixes across smooth joins. */
  readonly color?: Color;
  /** What `pick` reports for this shape. */
  readonly id?: string;
}

type Accepted<O> = O extends { choices: readonly (infer Choice)[] }
  ? Choice
  : O extends { default: number }
    ? Scalar
    :
        | (O extends { default: { length: 4 } } ? Corners : Point)
        | (O extends { uniform: true } ? Scalar : never);

type Passed<O extends Options> = {
  readonly [Name in keyof O as O[Name] extends { optional: true } ? never : Name]: Accepted<O[Name]>;
} & {
  readonly [Name in keyof O as O[Name] extends { optional: true } ? Name : never]?: Accepted<O[Name]>;
};

/** A function that makes one kind of shape, such as `circle`. `Own` are the options that only this kind takes. */
export interface Shape<Own extends object> {
  /** Makes one shape. An option that makes no sense throws an error that names it. */
  (options: Own & ShapeOptions): Field;
  /** Which kind it makes. */
  readonly definition: DefinitionInfo;
}

/** The options that place a shape. Their numbers are a node's `placement`. */
export const placementOptions: Options = {
  center: { default: [0, 0], optional: true, unit: 'length', help: 'Where the shape sits.' },
  rotation: { default: 0, optional: true, unit: 'angle', help: 'Clockwise turn about the centre.' },
};

/** Checks the names of a shape's options, and its `color` and `id`. */
export function checkShapeOptions(owner: string, { options }: { options: Options }, given: Given): void {
  checkNames(owner, given, [...Object.keys(options), 'center', 'rotation', 'color', 'id']);
  if (given.color !== undefined) checkColor(`${owner}: color`, given.color);
  if (given.id !== undefined && typeof given.id !== 'string') reject(`${owner}: id`, 'a string', given.id);
}

/** Builds one shape. */
export function buildShape(definition: ShapeDefinition, given: Given): Field {
  const { name, options, exact, convex } = definition;
  checkShapeOptions(name, definition, given);
  const args = toArguments(name, options, given, true);
  const placement = toArguments(name, placementOptions, given, true);
  const parts = { definition, options: copyOptions(given), args, placement, exact, convex };
  const place = toSpatial(placeOfAll(args) ?? placeOfAll(placement));
  return createField(place ? { ...parts, body: place.shape(parts) } : parts);
}

/** Makes the constructor of a shape from its declaration. Its type shows only what a user passes. */
export function shape<const O extends Options>(
  declaration: Omit<ShapeDefinition<O>, 'type' | 'evaluator'>,
): Shape<{ [Name in keyof Passed<O>]: Passed<O>[Name] }> {
  const definition = { type: 'shape', evaluator: ShapeEvaluator, ...declaration } as const;
  return Object.assign((given: object) => buildShape(definition, given as Given), { definition });
}
