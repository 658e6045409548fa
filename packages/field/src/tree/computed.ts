import type { Argument, Range } from '../graph/argument.ts';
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
  /** Every parameter that it follows, by name. */
  readonly params: ReadonlyMap<string, Param>;
}

/** All that the tree knows of an expression. It brings its own checks, so a bundle without one holds none of them. */
export abstract class Computed {
  abstract readonly kind: ValueKind;
  abstract readonly paramSet: ParamSet;
  /** Throws unless it gives this kind of value. */
  abstract expect(subject: string, kind: ValueKind): void;
  /** The numbers of an option that holds `width` of them, each clamped to its range. */
  abstract toArguments(subject: string, option: Range & Pick<Option, 'uniform'>, width: number): Argument[];
}

/** Adds the parameters that a number, a point or a colour follows to a set. */
export function withParamsIn(value: unknown, set: ParamSet): ParamSet {
  if (isParam(value)) return set.with(value);
  if (value instanceof Computed) return set.merge(value.paramSet);
  return Array.isArray(value) ? value.reduce((sum, part) => withParamsIn(part, sum), set) : set;
}
