// What the rest of the package knows of values that differ from point to point. Each such value brings the code that
// compiles it, from `spatial/`, so a bundle without one holds none of that.
import { type Argument, type Formula, placeOfAll } from '../graph/argument.ts';
import type { Place, PlaceCode } from '../graph/place.ts';
import type { CompositeDefinition } from './composite.ts';
import type { ShapeDefinition } from './definition.ts';
import type { Body, Node, NodeParts } from './node.ts';
import type { Point } from './options.ts';

/** Some numbers as a kernel, and what to give it. */
export interface Compiled {
  readonly code: PlaceCode;
  readonly readsCell: boolean;
  readonly fields: readonly Body[];
  readonly args: readonly Argument[];
}

/** The parts of a shape, as its constructor has checked them. */
export type ShapeParts = Required<Pick<NodeParts, 'options' | 'args' | 'placement'>> & {
  readonly definition: ShapeDefinition;
};

/** Compiles values that vary with the place. */
export interface Spatial extends Place {
  compile(numbers: readonly Argument[]): Compiled;
  /** A field's value at the point. */
  fieldInput(field: Body): Argument;
  /** The field whose value is a number. */
  fieldOf(number: Argument): Body;
  /** How a number changes from one pixel to the next, right and down. Only paint knows that. */
  pixelSlope(number: Argument): Argument[];
  /** A number whose whole pattern is moved by an offset. */
  move(number: Argument, offset: Point): Argument;
  /** The body of a shape whose numbers vary. */
  shape(parts: ShapeParts): Node;
  /** How to build the body of a composite shape whose centre or rotation varies. */
  placing(definition: CompositeDefinition): CompositeDefinition['expand'];
  /** The body of a modifier whose numbers vary. */
  modify(kernel: Formula, operand: Node, args: readonly Argument[]): Node;
  /** The `cell` of a repeat's copies, from the arguments of their warp and the numbers of columns and rows. */
  gridCell(args: readonly Argument[], counts: readonly Argument[]): NodeParts['cell'];
  /** A field as it is in any cell of a grid, for measuring. It takes the spacings and the counts. */
  inAnyCell(field: Body, options: readonly Argument[]): Body;
  rangeEverywhere(number: Argument): [Argument, Argument];
  polarCell(): NodeParts['cell'];
}

/** Every `Place` is one. The graph knows less of it, since it knows nothing of trees. */
export const toSpatial = (place: Place | undefined) => place as Spatial | undefined;

/** What compiles a number, if it varies with the place. */
export const spatialOf = (number: Argument) => toSpatial(placeOfAll([number]));

/** From one to four numbers as a kernel. At least one must vary with the place. */
export const compileVarying = (numbers: readonly Argument[]): Compiled =>
  (placeOfAll(numbers) as Spatial).compile(numbers);

/** A least and a greatest that a number can be anywhere, which vary only with the frame. They are ±FAR if it has none. */
export const rangeEverywhere = (number: Argument): [Argument, Argument] =>
  toSpatial(placeOfAll([number]))?.rangeEverywhere(number) ?? [number, number];
