import type { Argument, Formula, Range } from '../graph/argument.ts';
import { derive } from '../graph/derive.ts';
import type { Place } from '../graph/place.ts';
import type { ValueKind } from '../tree/computed.ts';
import type { OptionUnit } from '../tree/option.ts';

/** One operand of a function. */
export interface Operand extends Range {
  readonly name: string;
  readonly accepts: readonly (ValueKind | 'field')[];
  /** Whether it is a pair, `[moment, value]`, of which `accepts` describes the value. */
  readonly isKey?: boolean;
  /** What stands for it if it is left out. A function that has such operands takes them by name. */
  readonly default?: unknown;
  readonly unit?: OptionUnit;
  readonly help?: string;
}

/** A function that expressions are made of. Checks, the scene file, its schema and the docs derive from it. */
export interface FunctionDefinition {
  readonly name: string;
  readonly help: string;
  /** Which part of the library of values it is in, if any. */
  readonly group?: 'noise' | 'pattern' | 'color' | 'mask';
  readonly operands: readonly Operand[];
  /** Whether more operands like the last may follow it. */
  readonly repeats?: boolean;
  /** Without this, it gives a colour or a point if it is given one, and else a number. */
  readonly gives?: ValueKind;
  /** Set for a function that reads the place itself. A field among its operands is lowered to its value there. */
  readonly place?: Place;
  /** From the numbers of each operand to those of the result, as calls of kernels. A key counts as two operands. */
  readonly lower: (...operands: (readonly Argument[])[]) => Argument[];
}

/** Whether some of a function's operands may be left out. Files and errors then call them all by name. */
export const isNamed = ({ operands }: FunctionDefinition): boolean => operands.at(-1)?.default !== undefined;

/** The operands that a function is given, with its defaults in the place of those that are undefined. */
export function withDefaults(definition: FunctionDefinition, given: readonly unknown[]): readonly unknown[] {
  if (!isNamed(definition)) return given;
  return definition.operands.map((operand, at) => (given[at] === undefined ? operand.default : given[at]));
}

export const NUMBER: readonly ValueKind[] = ['number'];
export const POINT: readonly ValueKind[] = ['point'];
export const NUMERIC: readonly ValueKind[] = ['number', 'point'];
export const ANY: readonly ValueKind[] = ['number', 'point', 'color'];

/** Applies a kernel to x and to y if any operand is a point. A number then stands for both. */
export function onEachAxis(kernel: Formula, ...operands: (readonly Argument[])[]): Argument[] {
  const longest = operands.reduce((a, b) => (b.length > a.length ? b : a));
  return longest.map((_, axis) =>
    derive(
      operands.map((numbers) => numbers[axis] ?? numbers[0]),
      kernel,
    ),
  );
}

/** Declares a function that is one kernel, of numbers or of each axis of points. */
export function ofKernel(
  name: string,
  operands: string[],
  kernel: Formula,
  help: string,
): FunctionDefinition {
  return {
    name,
    help,
    operands: operands.map((operand) => ({ name: operand, accepts: NUMERIC })),
    lower: (...numbers) => onEachAxis(kernel, ...numbers),
  };
}

/** Declares a function of two or more operands, which a kernel joins from the left. */
export function ofFold(name: string, kernel: Formula, help: string): FunctionDefinition {
  return {
    ...ofKernel(name, ['a', 'b'], kernel, help),
    repeats: true,
    lower: (first, ...others) =>
      others.reduce<Argument[]>((sum, next) => onEachAxis(kernel, sum, next), [...first]),
  };
}
