import {
  type Expression,
  type Literal,
  type Member,
  type Operation,
  type Operator,
  operators,
  type Variable,
} from '@isofield/field/internal/graph';

export function isOperation<O extends Operator>(
  expression: Expression,
  operator: O,
): expression is Operation & { operator: O } {
  return expression.kind === 'operation' && expression.operator === operator;
}

export function isLiteral(expression: Expression, value: number): boolean {
  return expression.kind === 'literal' && expression.value === value;
}

/** Whether repeating the expression costs nothing. */
export function isAtom(expression: Expression): expression is Literal | Variable | Member {
  return !('operands' in expression);
}

export function isSame(a: Expression, b: Expression): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The value of an expression made only of literals and `known` variables. */
export function constantValue(
  expression: Expression,
  known?: ReadonlyMap<string, number>,
): number | undefined {
  if (expression.kind === 'literal') return expression.value;
  if (expression.kind === 'variable') return known?.get(expression.name);
  if (expression.kind !== 'operation') return undefined;
  const values: number[] = [];
  for (const operand of expression.operands) {
    const value = constantValue(operand, known);
    if (value === undefined) return undefined;
    values.push(value);
  }
  const apply: (...values: number[]) => number = operators[expression.operator];
  return apply(...values);
}

/** The expression with the named variables replaced. */
export function substitute(expression: Expression, values: ReadonlyMap<string, Expression>): Expression {
  if (expression.kind === 'variable') return values.get(expression.name) ?? expression;
  if (isAtom(expression)) return expression;
  return { ...expression, operands: expression.operands.map((operand) => substitute(operand, values)) };
}
