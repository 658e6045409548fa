import type { Expression, Kernel, Statement } from './kernel.ts';

/** The blocks directly inside a statement. */
export function blocksOf(statement: Statement): Statement[][] {
  if (statement.kind === 'if') return [statement.consequent, statement.alternate];
  return statement.kind === 'loop' ? [statement.body] : [];
}

/** Every statement of a block, at any depth. */
export function statementsIn(block: readonly Statement[]): Statement[] {
  return block.flatMap((statement) => [statement, ...blocksOf(statement).flatMap(statementsIn)]);
}

/** An expression and everything inside it. */
export function partsOf(expression: Expression): Expression[] {
  return 'operands' in expression ? [expression, ...expression.operands.flatMap(partsOf)] : [expression];
}

/** Every expression of a block, at any depth, with the targets of its assignments. */
export function expressionsIn(block: readonly Statement[]): Expression[] {
  return statementsIn(block).flatMap((statement) => {
    if (statement.kind === 'if') return partsOf(statement.condition);
    if (statement.kind === 'assign') return [statement.target, ...partsOf(statement.value)];
    return 'value' in statement && statement.value ? partsOf(statement.value) : [];
  });
}

/** Whether an expression is the named variable or a member of it. */
export function refersTo(expression: Expression, name: string): boolean {
  return (expression.kind === 'variable' || expression.kind === 'member') && expression.name === name;
}

/** The names that a block assigns to. */
export function assignedIn(block: readonly Statement[]): Set<string> {
  return new Set(statementsIn(block).flatMap((step) => (step.kind === 'assign' ? step.target.name : [])));
}

/** The names of a kernel's parameters, locals and counters. */
export function variableNames(kernel: Kernel): string[] {
  const locals = statementsIn(kernel.body).flatMap((statement) => {
    if (statement.kind === 'loop') return statement.counter;
    return statement.kind === 'declare' ? statement.variable.name : [];
  });
  return [...kernel.parameters.map(({ name }) => name), ...locals];
}

/** The names of the kernels that a kernel calls itself. */
export function calleesOf({ body }: Kernel): string[] {
  return expressionsIn(body).flatMap((part) => (part.kind === 'call' ? part.kernel : []));
}

export function findKernel(kernels: readonly Kernel[], name: string): Kernel {
  const kernel = kernels.find((candidate) => candidate.name === name);
  if (!kernel) throw new Error(`There is no kernel named "${name}".`);
  return kernel;
}

/** The named kernels and all of the list that they call, in the list's order. */
export function withCallees(kernels: readonly Kernel[], names: readonly string[]): Kernel[] {
  const byName = new Map(kernels.map((kernel) => [kernel.name, kernel]));
  const reached = new Set(names);
  // A Set's iterator also visits what is added along the way.
  for (const name of reached) {
    const kernel = byName.get(name);
    for (const callee of kernel ? calleesOf(kernel) : []) reached.add(callee);
  }
  return kernels.filter(({ name }) => reached.has(name));
}
