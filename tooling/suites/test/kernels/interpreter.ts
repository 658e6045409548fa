import {
  type Expression,
  type Kernel,
  type Operator,
  operators,
  type Statement,
} from '@isofield/field/internal/graph';

/** Changes the result of each float operation, or literal, to stand in for a GPU's rounding. */
export type Disturb = (value: number, operator?: Operator, operands?: number[]) => number;

/** Runs the parsed form of a kernel in f64. */
export function interpret(kernels: Kernel[], name: string, row: number[], disturb?: Disturb): number[] {
  const kernel = kernels.find((candidate) => candidate.name === name);
  const values = new Map<string, number | number[]>(
    kernel.parameters.map(({ name }, index) => [name, row[index]]),
  );

  function value(expression: Expression) {
    if (expression.kind === 'variable') return values.get(expression.name);
    if (expression.kind === 'member') return values.get(expression.name)[expression.index];
    const round = (expression.type === 'float' && disturb) || ((exact) => exact);
    if (expression.kind === 'literal') return round(expression.value);
    const operands = expression.operands.map(value);
    if (expression.kind === 'vector') return operands;
    if (expression.kind === 'operation') {
      return round(operators[expression.operator](...operands), expression.operator, operands);
    }
    const result = interpret(kernels, expression.kernel, operands, disturb);
    return typeof expression.type === 'number' ? result : result[0];
  }

  function run(block: Statement[]): 'break' | 'continue' | number[] | undefined {
    for (const step of block) {
      let exit;
      if (step.kind === 'return') exit = [value(step.value)].flat();
      else if (step.kind === 'if') exit = run(value(step.condition) ? step.consequent : step.alternate);
      else if (step.kind === 'declare') {
        values.set(step.variable.name, step.value ? value(step.value) : Array(step.variable.type).fill(0));
      } else if (step.kind === 'assign') {
        const { target } = step;
        const assigned = value(step.value);
        values.set(
          target.name,
          target.kind === 'member' ? values.get(target.name).with(target.index, assigned) : assigned,
        );
      } else if (step.kind === 'loop') {
        for (let at = step.from; (step.until - at) * step.step > 0 && exit !== 'break'; at += step.step) {
          values.set(step.counter, at);
          exit = run(step.body);
          if (Array.isArray(exit)) return exit;
        }
        exit = undefined;
      } else exit = step.kind;
      if (exit) return exit;
    }
  }

  return run(kernel.body) as number[];
}
