import type { Expression, Kernel } from '../ir/kernel.ts';
import { statementsIn } from '../ir/traversal.ts';
import { linearRules, rules } from './rules.ts';

/** The directions along which a value may change: bit 0 for the first and bit 1 for the second. */
export type Activity = number;

export const DIRECTIONS = [0, 1];

export const changesAlong = (activity: Activity, direction: number): boolean =>
  ((activity >> direction) & 1) === 1;

export function activityOf(expression: Expression, variables: ReadonlyMap<string, Activity>): Activity {
  if (expression.kind === 'literal' || expression.type === 'bool' || expression.type === 'uint') return 0;
  if (expression.kind === 'variable' || expression.kind === 'member')
    return variables.get(expression.name) ?? 0;
  if (expression.kind === 'operation') {
    const { operator } = expression;
    if (operator !== 'choose' && !(operator in rules) && !(operator in linearRules)) return 0;
  }
  return expression.operands.reduce((all, operand) => all | activityOf(operand, variables), 0);
}

/** The activity of each variable, over everything ever assigned to it, given that of the parameters. */
export function analyseActivity(kernel: Kernel, parameters: readonly Activity[]): Map<string, Activity> {
  const variables = new Map(kernel.parameters.map(({ name }, index) => [name, parameters[index]]));
  const writes = statementsIn(kernel.body).flatMap((statement) => {
    if (statement.kind === 'assign') return { name: statement.target.name, value: statement.value };
    return statement.kind === 'declare' && statement.value
      ? { name: statement.variable.name, value: statement.value }
      : [];
  });
  // A loop can carry activity backward, so repeat until nothing grows.
  for (let grew = true; grew; ) {
    grew = false;
    for (const { name, value } of writes) {
      const before = variables.get(name) ?? 0;
      const after = before | activityOf(value, variables);
      variables.set(name, after);
      grew ||= after !== before;
    }
  }
  return variables;
}
