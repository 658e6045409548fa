// JavaScript has one kind of number where shaders have floats and integers. These are the crossings that keep its results.
import type * as Syntax from '@babel/types';
import { type Expression, literal, operation, type ScalarType } from '@isofield/field/internal/graph';
import { constantValue, isOperation } from '../ir/expressions.ts';
import type { Scope } from './scope.ts';

const LARGEST_F32 = 3.4028234e38;
const SMALLEST_NORMAL_F32 = 1.1754944e-38;

/** Refuses a fixed value that a shader would reject, or silently turn into zero. */
export function checkRange(scope: Scope, node: Syntax.Node, expression: Expression): Expression {
  const size = Math.abs(constantValue(expression) ?? 0);
  if (size === 0 || (size >= SMALLEST_NORMAL_F32 && size <= LARGEST_F32)) return expression;
  return scope.refuse(
    node,
    `This is ${constantValue(expression)}, which is outside the range of a 32-bit float.`,
  );
}

/** Whether JavaScript holds these bits as a non-negative number. Its `^`, `|`, `<<` and `Math.imul` give signed ones. */
export function isUnsigned(scope: Scope, bits: Expression): boolean {
  if (bits.kind === 'variable') return scope.unsigned.has(bits.name);
  if (isOperation(bits, 'shiftRight')) return true;
  return (
    isOperation(bits, 'bitAnd') && bits.operands.some((mask) => (scope.valueOf(mask) ?? 2 ** 31) < 2 ** 31)
  );
}

function toFloat(scope: Scope, node: Syntax.Node, bits: Expression): Expression {
  if (!isUnsigned(scope, bits)) {
    scope.refuse(
      node,
      'JavaScript may hold this U32 as a negative number. Write `>>> 0` to use it as a number, or multiply it with Math.imul.',
    );
  }
  return operation('toFloat', bits);
}

function toUint(scope: Scope, number: Expression): Expression {
  const value = scope.valueOf(number);
  if (value === undefined) return operation('toUint', number);
  const name = number.kind === 'literal' && number.name;
  return { ...literal(value >>> 0, 'uint'), ...(name && { name }) };
}

export function convert(scope: Scope, node: Syntax.Node, value: Expression, type: ScalarType): Expression {
  if (value.type === type) return value;
  if (type === 'bool')
    return scope.refuse(node, 'Expected a boolean here. Compare the number with something.');
  if (value.type === 'bool') return scope.refuse(node, 'Expected a number here. Write `condition ? 1 : 0`.');
  return type === 'float' ? toFloat(scope, node, value) : toUint(scope, value);
}
