import type { KernelFunction, KernelTerm } from '@isofield/field/custom';
import type { Expression, Kernel, Statement, Type } from '@isofield/field/internal/graph';

function writeExpression(expression: Expression): KernelTerm {
  switch (expression.kind) {
    case 'literal':
      if (expression.type === 'uint') return ['toUint', expression.value];
      return expression.type === 'bool' ? expression.value !== 0 : expression.value;
    case 'variable':
      return expression.name;
    case 'member':
      return ['member', expression.name, expression.index];
    case 'operation':
      return [expression.operator, ...expression.operands.map(writeExpression)];
    case 'call':
      return ['call', expression.kernel, ...expression.operands.map(writeExpression)];
    case 'vector':
      return ['vector', ...expression.operands.map(writeExpression)];
  }
}

/** Source can declare only a vector without a value. */
const zeros = (type: Type): KernelTerm => ['vector', ...Array<number>(Number(type)).fill(0)];

function writeStatement(statement: Statement): KernelTerm {
  switch (statement.kind) {
    case 'declare': {
      const { variable, value } = statement;
      return ['let', variable.name, value ? writeExpression(value) : zeros(variable.type)];
    }
    case 'assign':
      return ['set', writeExpression(statement.target), writeExpression(statement.value)];
    case 'if': {
      const { condition, consequent, alternate } = statement;
      const blocks = alternate.length > 0 ? [consequent, alternate] : [consequent];
      return ['if', writeExpression(condition), ...blocks.map((block) => block.map(writeStatement))];
    }
    case 'loop': {
      const { counter, from, until, step, body } = statement;
      return ['for', counter, from, until, step, body.map(writeStatement)];
    }
    case 'return':
      return ['return', writeExpression(statement.value)];
    default:
      return [statement.kind];
  }
}

export function toKernelFunction({ name, parameters, body }: Kernel): KernelFunction {
  return {
    name,
    parameters: parameters.map(({ name, type }) => (type === 'float' ? name : [name, type])),
    body: body.map(writeStatement),
  };
}
