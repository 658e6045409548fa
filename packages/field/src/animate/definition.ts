import type { Argument, Formula } from '../graph/argument.ts';
import { derive } from '../graph/derive.ts';
import type { Place } from '../graph/place.ts';
import type { ValueKind } from '../tree/computed.ts';

/** One operand of a function. */
export interface Operand {
  readonly name: string;
  readonly accepts: readonly (ValueKind | 'field')[];
  /** Whether it is a pair, `[moment, value]`, of which `accepts` describes the value. */
  readonly isKey?: boolean;
}

/** A function that expressions are made of. Checks, the scene file, its schema and the docs derive from it. */
export interface FunctionDefinition {
  readonly name: string;
  readonly help: string;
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

export const NUMBER: readonly ValueKind[] = ['number'];
export const POINT: readonly ValueKind[] = ['point'];
export const NUMERIC: readonly ValueKind[] = ['number', 'point'];
export const ANY: readonly ValueKind[] = ['number', 'point', 'color'];

/** Applies a kernel to x and to y if any operand is a point. A number then stands for both. */
export function onEachAxis(kernel: Formula, ...operands: (readonly Argument[])[]): Argument[] {
  const length = Math.max(...operands.map((numbers) => numbers.length));
  return Array.from({ length }, (_, axis) =>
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
