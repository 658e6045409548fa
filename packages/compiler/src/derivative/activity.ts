// Finds which variables need tangents. One is active along a direction if it depends on that input and its slope
// reaches the result. All others are treated as constants, which keeps a derivative short.
import type { Expression, Kernel } from '@isofield/field/internal/graph';
import { statementsIn } from '../ir/traversal.ts';
import { linearRules, rules } from './rules.ts';

/** The directions along which a value may change: bit 0 for the first and bit 1 for the second. */
export type Activity = number;

/** Which of a kernel's parameters its result has a slope by. */
export type Influence = (kernel: string) => readonly boolean[];

export const DIRECTIONS = [0, 1];

export const changesAlong = (activity: Activity, direction: number): boolean =>
  ((activity >> direction) & 1) === 1;

/** The variables that an expression has a slope by. A step function or a comparison hides what is inside it. */
function sourcesOf(expression: Expression, influence: Influence): string[] {
  if (expression.kind === 'literal' || expression.type === 'bool' || expression.type === 'uint') return [];
  if (expression.kind === 'variable' || expression.kind === 'member') return [expression.name];
  if (expression.kind === 'operation') {
    const { operator } = expression;
    if (operator !== 'choose' && !(operator in rules) && !(operator in linearRules)) return [];
  }
  const matters = expression.kind === 'call' ? influence(expression.kernel) : undefined;
  return expression.operands.flatMap((operand, index) =>
    matters && !matters[index] ? [] : sourcesOf(operand, influence),
  );
}

export function activityOf(
  expression: Expression,
  variables: ReadonlyMap<string, Activity>,
  influence: Influence,
): Activity {
  return sourcesOf(expression, influence).reduce((all, name) => all | (variables.get(name) ?? 0), 0);
}

/** Every value that a kernel gives to a variable. */
function writesOf({ body }: Kernel): { name: string; value: Expression }[] {
  return statementsIn(body).flatMap((statement) => {
    if (statement.kind === 'assign') return { name: statement.target.name, value: statement.value };
    return statement.kind === 'declare' && statement.value
      ? { name: statement.variable.name, value: statement.value }
      : [];
  });
}

/** The variables whose slopes reach a kernel's result. */
function findUseful(kernel: Kernel, influence: Influence): Set<string> {
  const writes = writesOf(kernel);
  const useful = new Set(
    statementsIn(kernel.body).flatMap((step) =>
      step.kind === 'return' ? sourcesOf(step.value, influence) : [],
    ),
  );
  // A Set's iterator also visits what is added along the way.
  for (const target of useful) {
    for (const { name, value } of writes) {
      if (name === target) for (const source of sourcesOf(value, influence)) useful.add(source);
    }
  }
  return useful;
}

/** Works out each kernel's influence when it is first asked for. */
export function influenceAmong(kernels: readonly Kernel[]): Influence {
  const known = new Map<string, boolean[]>();
  return function influence(name) {
    let matters = known.get(name);
    if (!matters) {
      const kernel = kernels.find((candidate) => candidate.name === name);
      // What is no kernel is a table or an external, which is read at a whole number.
      if (!kernel || kernel.isHeld) return [];
      const useful = findUseful(kernel, influence);
      matters = kernel.parameters.map((parameter) => useful.has(parameter.name));
      known.set(name, matters);
    }
    return matters;
  };
}

/**
 * The activity of each variable, over everything ever assigned to it, given that of the parameters.
 * One whose slope never reaches the result has none.
 */
export function analyseActivity(
  kernel: Kernel,
  parameters: readonly Activity[],
  influence: Influence,
): Map<string, Activity> {
  const useful = findUseful(kernel, influence);
  const variables = new Map(
    kernel.parameters.map(({ name }, index) => [name, useful.has(name) ? parameters[index] : 0]),
  );
  const writes = writesOf(kernel).filter(({ name }) => useful.has(name));
  // A loop can carry activity backward, so repeat until nothing grows.
  for (let grew = true; grew; ) {
    grew = false;
    for (const { name, value } of writes) {
      const before = variables.get(name) ?? 0;
      const after = before | activityOf(value, variables, influence);
      variables.set(name, after);
      grew ||= after !== before;
    }
  }
  return variables;
}
