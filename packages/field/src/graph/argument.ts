// The numbers that shapes and paint take. One that changes is a part of the expression graph that has no variables:
// its leaves are inputs from outside. Parts are shared, and each knows what it varies with.

import type { ColorValue } from '../params/color-value.ts';
import { isParam, type Param, type Params } from '../params/param.ts';
import { ParamSet } from '../params/param-set.ts';
import type { Call, Operation } from './kernel.ts';
import { joinPlaces, type Place } from './place.ts';

/** The numbers that an option or parameter accepts. */
export interface Range {
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
}

/** A kernel as the TypeScript function that it is written as, which the CPU calls as it is. */
export type Formula = (...numbers: number[]) => number;

/** A number that is read from a parameter or a packed array. */
export interface Link {
  readonly kind: 'link';
  readonly source: Param | Float32Array;
  /** Which of the source's numbers: 1 for the y of a point. */
  readonly offset: number;
  /** The step from one instance to the next, or 0 if they share the number. */
  readonly stride: number;
  /** The option's valid range. A parameter's own range applies first. */
  readonly range: Range;
  /** Gives the channels of a colour parameter's text. `field` can't parse one itself. */
  readonly parse?: (source: Param<ColorValue>, text: string) => readonly number[];
}

/** What a part varies with. */
export interface Varying {
  readonly paramSet: ParamSet;
  /** Whether each copy of a repeated field has its own. */
  readonly perCopy?: boolean;
  /** What it is known to keep within. */
  readonly range?: Range;
  /** Set if it differs from point to point. Such a part is compiled, and never read as one number. */
  readonly place?: Place;
}

/** Which copy of a repeated field is meant, from 0. */
export interface CopyIndex extends Varying {
  readonly kind: 'copy';
}

/** A number that is found by looking at a whole field, such as a side of its box. */
export interface Measure extends Varying {
  readonly kind: 'measure';
  readonly subject: object;
  readonly measure: (subject: never, params: Params | undefined, index: number) => number;
  /** Which of the numbers that `measure` can give. */
  readonly index: number;
}

/** One axis of the point or of the cell, or a field's value at the point. */
export interface PlaceInput extends Varying {
  readonly kind: 'place';
  readonly source: 'position' | 'cell' | object;
  readonly axis: number;
}

/** A leaf of an argument. */
export type Input = Link | CopyIndex | Measure | PlaceInput;

export interface ArgumentOperation extends Operation<Argument>, Varying {}
export interface ArgumentCall extends Call<Argument, Formula>, Varying {
  /** The shape whose kernel it calls, if it is a shape's. */
  readonly shape?: object;
}

/** One number that a kernel takes. */
export type Argument = number | Input | ArgumentOperation | ArgumentCall;

export const copyIndex: CopyIndex = /* @__PURE__ */ (() => ({
  kind: 'copy',
  paramSet: ParamSet.none,
  perCopy: true,
}))();

export function isLink(argument: Argument): argument is Link {
  return typeof argument !== 'number' && argument.kind === 'link';
}

/** Whether each instance or copy has its own. */
export function isPerCopy(argument: Argument): boolean {
  if (typeof argument === 'number') return false;
  return argument.kind === 'link' ? argument.stride > 0 : argument.perCopy === true;
}

/** What compiles an argument, if it varies with the place. */
export function placeOfArgument(argument: Argument): Place | undefined {
  return typeof argument === 'number' || argument.kind === 'link' ? undefined : argument.place;
}

/** Whether an argument differs from point to point. */
export const varies = (argument: Argument): boolean => placeOfArgument(argument) !== undefined;

/** What compiles some arguments, if any of them varies with the place. */
export function placeOfAll(args: readonly Argument[]): Place | undefined {
  let place: Place | undefined;
  for (const argument of args) place = joinPlaces(place, placeOfArgument(argument));
  return place;
}

/** Adds the parameters that some arguments follow to a set. */
export function withParamsOf(args: readonly Argument[], set = ParamSet.none): ParamSet {
  for (const argument of args) {
    if (typeof argument === 'number') continue;
    if (argument.kind !== 'link') set = set.merge(argument.paramSet);
    else if (isParam(argument.source)) set = set.with(argument.source);
  }
  return set;
}
