import type { Expression, Kernel, Statement, Type } from '@isofield/field/internal/graph';
import { variableNames } from '../ir/traversal.ts';
import { spellOperation } from './expressions.ts';

/** The array in which a kernel leaves a vector, for its caller to read at once. */
export const RESULT = 'result';

const indent = (lines: string[]) => lines.map((line) => `  ${line}`);

/** A kernel as a JavaScript function. Vectors become one local for each member, so that nothing is allocated. */
export function writeFunction(kernel: Kernel, functionName: (kernel: string) => string): string[] {
  // Numbered, so that no name can be a reserved word or hide a function.
  const names = variableNames(kernel);
  const local = (name: string) => `v${names.indexOf(name)}`;
  const locals = (name: string, type: Type) =>
    typeof type === 'number' ? members(type, (index) => `${local(name)}_${index}`) : [local(name)];

  function scalar(expression: Expression): string {
    switch (expression.kind) {
      case 'literal':
        return String(expression.type === 'bool' ? expression.value !== 0 : expression.value);
      case 'variable':
        return local(expression.name);
      case 'member':
        return `${local(expression.name)}_${expression.index}`;
      case 'operation':
        return spellOperation(expression.operator, expression.operands.map(scalar));
      case 'call':
        return `${functionName(expression.kernel)}(${expression.operands.map(scalar).join(', ')})`;
      case 'vector':
        throw new Error(`${kernel.name} uses a vector as a number.`);
    }
  }

  /** Leaves a vector in the result array. Its members may call kernels that use that array too. */
  function stage(value: Expression, size: number): string[] {
    if (value.kind === 'call') return [`${scalar(value)};`];
    const parts =
      value.kind === 'variable'
        ? locals(value.name, size)
        : (value as { operands: Expression[] }).operands.map(scalar);
    const held = parts.map((part, index) => `m${index} = ${part}`).join(', ');
    return [`{ const ${held}; ${members(size, (index) => `${RESULT}[${index}] = m${index};`).join(' ')} }`];
  }

  function store(keyword: string, name: string, type: Type, value?: Expression): string[] {
    if (value && typeof type !== 'number') return [`${keyword}${local(name)} = ${scalar(value)};`];
    const zero = type === 'bool' ? 'false' : '0';
    const copies = locals(name, type).map((target, at) => `${target} = ${value ? `${RESULT}[${at}]` : zero}`);
    return [...(value ? stage(value, copies.length) : []), `${keyword}${copies.join(', ')};`];
  }

  function statement(step: Statement): string[] {
    switch (step.kind) {
      case 'declare':
        return store('let ', step.variable.name, step.variable.type, step.value);
      case 'assign':
        if (step.target.kind === 'member') return [`${scalar(step.target)} = ${scalar(step.value)};`];
        return store('', step.target.name, step.target.type, step.value);
      case 'if': {
        const otherwise = step.alternate.length > 0 ? ['} else {', ...block(step.alternate)] : [];
        return [`if (${scalar(step.condition)}) {`, ...block(step.consequent), ...otherwise, '}'];
      }
      case 'loop': {
        const counter = local(step.counter);
        const test = `${counter} ${step.step > 0 ? '<' : '>'} ${step.until}`;
        return [
          `for (let ${counter} = ${step.from}; ${test}; ${counter} += ${step.step}) {`,
          ...block(step.body),
          '}',
        ];
      }
      case 'return':
        if (typeof kernel.result === 'number') return [...stage(step.value, kernel.result), 'return;'];
        return [`return ${scalar(step.value)};`];
      default:
        return [`${step.kind};`];
    }
  }

  const block = (steps: readonly Statement[]) => indent(steps.flatMap(statement));
  const parameters = kernel.parameters.map(({ name }) => local(name)).join(', ');
  return [`function ${functionName(kernel.name)}(${parameters}) {`, ...block(kernel.body), '}'];
}

function members(length: number, spell: (index: number) => string): string[] {
  return Array.from({ length }, (_, index) => spell(index));
}
