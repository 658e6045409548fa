// Arithmetic on the expression graph. It works out what is fixed, and leaves out what changes nothing.

import { shortestFloat } from '@isofield/compiler/internal/shaders';
import { clamp, FAR } from '@isofield/field/internal/geometry';
import {
  type Expression,
  literal,
  type Operator,
  operation,
  operators,
} from '@isofield/field/internal/graph';

/** One number in the shader. */
export type Scalar = Expression;

/** A point or a colour in the shader, member by member. The printer makes vectors of them again. */
export type Scalars = readonly Scalar[];

export type Operand = Scalar | number;

export function toScalar(value: Operand): Scalar {
  if (typeof value !== 'number') return value;
  return literal(shortestFloat(Number.isFinite(Math.fround(value)) ? value : clamp(value, -FAR, FAR)));
}

/** The number, if it is known before the shader runs. */
export const fixedValue = (value: Scalar): number | undefined =>
  value.kind === 'literal' ? value.value : undefined;

export const zeros = (width: number): Scalars => Array(width).fill(literal(0));

export const isZero = (value: Scalar): boolean => fixedValue(value) === 0;

export function op(operator: Operator, ...given: Operand[]): Scalar {
  const operands = given.map(toScalar);
  const numbers = operands.map(fixedValue);
  const whole = operation(operator, ...operands);
  if (whole.type === 'float' && numbers.every((number) => number !== undefined)) {
    const apply: (...numbers: number[]) => number = operators[operator];
    return toScalar(apply(...numbers));
  }
  const [a, b] = numbers;
  if (operator === 'multiply' && (a === 0 || b === 0)) return literal(0);
  if ((operator === 'multiply' && a === 1) || (operator === 'add' && a === 0)) return operands[1];
  if (b === undefined) return whole;
  if (operator === 'multiply' || operator === 'divide') return b === 1 ? operands[0] : whole;
  if ((operator !== 'add' && operator !== 'subtract') || b > 0) return whole;
  return b === 0 ? operands[0] : operation(operator === 'add' ? 'subtract' : 'add', operands[0], literal(-b));
}

export const minus = (a: Scalars, b: Scalars): Scalars => a.map((own, at) => op('subtract', own, b[at]));
