// Arithmetic that drops zeros and ones, which is what most tangents start as.

import {
  type Expression,
  literal,
  type Operator,
  operation,
  type ScalarType,
} from '@isofield/field/internal/graph';
import { constantValue, isLiteral, isOperation, isSame } from '../ir/expressions.ts';

export const isZero = (expression: Expression): boolean => isLiteral(expression, 0);

/** An operation, or its result if its operands are fixed. */
export function apply(operator: Operator, ...operands: Expression[]): Expression {
  const expression = operation(operator, ...operands);
  const value = constantValue(expression);
  return value !== undefined && Number.isFinite(value)
    ? literal(value, expression.type as ScalarType)
    : expression;
}

export function negative(a: Expression): Expression {
  return isOperation(a, 'negate') ? a.operands[0] : apply('negate', a);
}

export function plus(a: Expression, b: Expression): Expression {
  if (isZero(a) || isZero(b)) return isZero(a) ? b : a;
  return isOperation(b, 'negate') ? apply('subtract', a, b.operands[0]) : apply('add', a, b);
}

export function minus(a: Expression, b: Expression): Expression {
  return plus(a, negative(b));
}

export function times(a: Expression, b: Expression): Expression {
  if (isZero(a) || isZero(b)) return literal(0);
  if (isLiteral(a, 1) || isLiteral(b, 1)) return isLiteral(a, 1) ? b : a;
  if (isLiteral(a, -1) || isLiteral(b, -1)) return negative(isLiteral(a, -1) ? b : a);
  return apply('multiply', a, b);
}

export function over(a: Expression, b: Expression): Expression {
  return isZero(a) || isLiteral(b, 1) ? a : apply('divide', a, b);
}

export function choose(condition: Expression, whenTrue: Expression, whenFalse: Expression): Expression {
  if (condition.kind === 'literal') return condition.value ? whenTrue : whenFalse;
  return isSame(whenTrue, whenFalse) ? whenTrue : operation('choose', condition, whenTrue, whenFalse);
}
