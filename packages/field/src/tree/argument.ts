import { isParam, type Param, type Params, type ParamValue } from '../params/param.ts';
import { ParamSet } from '../params/param-set.ts';
import { paramValue } from '../params/values.ts';
import { clamp } from '../scalar.ts';
import type { Kernel, Range } from './definition.ts';

/** A number that is read from a parameter or a packed array. */
export interface Link {
  readonly source: Param | Float32Array;
  /** Which of the source's numbers: 1 for the y of a point. */
  readonly offset: number;
  /** The step from one instance to the next, or 0 if they share the number. */
  readonly stride: number;
  /** The option's valid range. A parameter's own range applies first. */
  readonly range: Range;
}

/** A number that is worked out from parameters, or from which copy of a field it is for. */
export interface Formula {
  readonly read: (params: Params | undefined, instance: number) => number;
  readonly paramSet: ParamSet;
  readonly perInstance?: boolean;
  /** Equal for two that always have the same value. */
  readonly identity?: string;
  /** What it is known to keep within. */
  readonly range?: Range;
}

/** A formula that says how it is worked out. A shader can work it out too, if its function is a kernel. */
export interface Derived extends Formula {
  readonly kernel: Kernel;
  readonly inputs: readonly Argument[];
}

/** One number that a kernel takes. */
export type Argument = number | Link | Formula;

/** Whether an argument is read straight from a parameter or a packed array. */
export function isLink(argument: Argument): argument is Link {
  return typeof argument !== 'number' && 'source' in argument;
}

/** Adds the parameters that some arguments follow to a set. */
export function withParamsOf(args: readonly Argument[], set = ParamSet.none): ParamSet {
  for (const argument of args) {
    if (typeof argument === 'number') continue;
    if (!isLink(argument)) set = set.merge(argument.paramSet);
    else if (isParam(argument.source)) set = set.with(argument.source);
  }
  return set;
}

/** Calls a function with a list of numbers. Spreading a short list costs more than most formulas do. */
export function apply(formula: (...numbers: number[]) => number, numbers: readonly number[]): number {
  if (numbers.length === 2) return formula(numbers[0], numbers[1]);
  return numbers.length === 3 ? formula(numbers[0], numbers[1], numbers[2]) : formula(...numbers);
}

/** A function of some arguments. It is a plain number if they all are. */
export function derive(inputs: readonly Argument[], kernel: Kernel): number | Derived {
  // Kept, since thousands of these may be read on each frame.
  const numbers = inputs.map(() => 0.5);
  const read = (params: Params | undefined) => {
    for (let at = 0; at < inputs.length; at++) numbers[at] = readArgument(inputs[at], params);
    return apply(kernel, numbers);
  };
  const paramSet = withParamsOf(inputs);
  return paramSet.size > 0 ? { read, paramSet, kernel, inputs } : read(undefined);
}

/** All the numbers that a link reads from, before clamping. */
export function sourceValue({ source }: Link, params: Params | undefined): ParamValue {
  return isParam(source) ? paramValue(source, params) : source;
}

/** Brings a number from a link's source into the link's range. */
export function clampToLink({ source, range }: Link, value: number): number {
  return clampToRange(range, isParam(source) ? clamp(value, source.min, source.max) : value);
}

/** The nearest number that a range accepts. */
export function clampToRange({ min = -Infinity, max = Infinity, integer }: Range, value: number): number {
  return clamp(integer ? Math.round(value) : value, min, max);
}

/** An argument's present value, for one instance. */
export function readArgument(argument: Argument, params: Params | undefined, instance = 0): number {
  if (typeof argument === 'number') return argument;
  if (!isLink(argument)) return argument.read(params, instance);
  const value = sourceValue(argument, params);
  return clampToLink(
    argument,
    typeof value === 'number' ? value : (value[argument.offset + instance * argument.stride] as number),
  );
}

/** The present values of several arguments. */
export function readArguments(args: readonly Argument[], params: Params | undefined, instance = 0): number[] {
  return args.map((argument) => readArgument(argument, params, instance));
}

/** Whether two arguments of the same option always have the same value. */
export function sameArgument(a: Argument, b: Argument): boolean {
  if (typeof a === 'number' || typeof b === 'number') return a === b;
  if (!isLink(a)) return a === b || (!isLink(b) && a.identity !== undefined && a.identity === b.identity);
  return (
    isLink(b) &&
    a.offset === b.offset &&
    isParam(a.source) &&
    isParam(b.source) &&
    a.source.name === b.source.name
  );
}
