import type { Argument, Range } from '../graph/argument.ts';
import { joinPlaces, type Place } from '../graph/place.ts';
import { isParam, type Param } from '../params/param.ts';
import type { ParamSet } from '../params/param-set.ts';
import type { DefinitionInfo, Option } from './option.ts';

/** What an expression gives. */
export type ValueKind = 'number' | 'point' | 'color';

/** A value that is worked out from parameters and the time. Made by the functions of `@isofield/field/animate`. */
export interface Expression<Kind extends ValueKind = ValueKind> {
  /** What it gives. */
  readonly kind: Kind;
  /** Which function this is. */
  readonly definition: DefinitionInfo;
  /** What the function was given. */
  readonly operands: readonly unknown[];
  /** Whether it differs from point to point, by the functions of `@isofield/field/spatial`. */
  readonly varies: boolean;
  /** Every parameter that it follows, by name. */
  readonly params: ReadonlyMap<string, Param>;
}

/** All that the tree knows of an expression. It brings its own checks, so a bundle without one holds none of them. */
export abstract class Computed {
  abstract readonly kind: ValueKind;
  abstract readonly paramSet: ParamSet;
  /** Set if it varies with the place. */
  declare readonly place?: Place;
  /** Throws unless it gives this kind of value. */
  abstract expect(subject: string, kind: ValueKind): void;
  /** The numbers of an option that holds `width` of them, each clamped to its range. */
  abstract toArguments(
    subject: string,
    option: Range & Pick<Option, 'uniform'>,
    width: number,
    mayVary?: boolean,
  ): Argument[];
}

/** Adds the parameters that a number, a point or a colour follows to a set. */
export function withParamsIn(value: unknown, set: ParamSet): ParamSet {
  if (isParam(value)) return set.with(value);
  if (value instanceof Computed) return set.merge(value.paramSet);
  return Array.isArray(value) ? value.reduce((sum, part) => withParamsIn(part, sum), set) : set;
}

/** What compiles a number, a point or a colour, if it varies with the place. */
export function placeOf(value: unknown): Place | undefined {
  if (value instanceof Computed) return value.place;
  return Array.isArray(value)
    ? value.reduce((sum, part) => joinPlaces(sum, placeOf(part)), undefined)
    : undefined;
}

/** Throws the error for a value that varies with the place, where only one number for the whole picture will do. */
export function refuseVarying(subject: string): never {
  throw new TypeError(`${subject} can't vary across the picture, but follows position, cell or a field`);
}
