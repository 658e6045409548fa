import { constantValue, literal, member, operation, variable, vector } from '../ir/expressions.ts';
import type { Expression, Kernel, Member, ScalarType, Statement, Type, Variable } from '../ir/kernel.ts';
import { claimName } from '../ir/names.ts';
import type { Operator } from '../ir/operators.ts';
import { assignedIn, statementsIn } from '../ir/traversal.ts';
import type { KernelData, KernelFunction, KernelTerm } from './data.ts';

type List = readonly KernelTerm[];

/** With no underscore, a local can't hide a function that has been given a prefix. */
const plain = (name: string) => name.replace(/[^a-z\d]/gi, '') || 'value';

/** A shader compiler refuses some constants that JavaScript works out, such as `0 ** 0`. */
function folded(operator: Operator, operands: Expression[]): Expression {
  if (operator === 'choose' && operands[0].kind === 'literal') return operands[operands[0].value ? 1 : 2];
  const expression = operation(operator, ...operands);
  const value = operands.every(({ kind }) => kind === 'literal') ? constantValue(expression) : undefined;
  return value === undefined ? expression : literal(value, expression.type as ScalarType);
}

function readFunction(data: KernelFunction, name: string, callees: ReadonlyMap<KernelTerm, Kernel>): Kernel {
  const variables = new Map<KernelTerm, Variable>();
  const taken = new Set<string>();
  let result: Type = 'float';

  function declare(given: KernelTerm, type: Type): Variable {
    const declared = variable(claimName(plain(given as string), taken), type);
    variables.set(given, declared);
    return declared;
  }

  function expression(term: KernelTerm): Expression {
    if (typeof term === 'number') return literal(term);
    if (typeof term === 'boolean') return literal(Number(term), 'bool');
    if (typeof term === 'string') return variables.get(term) as Variable;
    const [head, ...rest] = term;
    if (head === 'member') return member((variables.get(rest[0]) as Variable).name, rest[1] as number);
    if (head === 'vector') return vector(rest.map(expression));
    if (head !== 'call') return folded(head as Operator, rest.map(expression));
    const callee = callees.get(rest[0]) as Kernel;
    return {
      kind: 'call',
      type: callee.result,
      kernel: callee.name,
      operands: rest.slice(1).map(expression),
    };
  }

  /** A derivative widens only the vectors that need it, so one vector is copied to another member by member. */
  function stored(term: KernelTerm): Expression {
    const value = expression(term);
    if (value.kind !== 'variable' || typeof value.type !== 'number') return value;
    return vector(Array.from({ length: value.type }, (_, index) => member(value.name, index)));
  }

  function statement(term: KernelTerm): Statement {
    const [head, first, ...rest] = term as List;
    switch (head) {
      case 'let': {
        const value = stored(rest[0]);
        return { kind: 'declare', variable: declare(first, value.type), mutable: false, value };
      }
      case 'set':
        return { kind: 'assign', target: expression(first) as Variable | Member, value: stored(rest[0]) };
      case 'if':
        return {
          kind: 'if',
          condition: expression(first),
          consequent: block(rest[0]),
          alternate: block(rest[1]),
        };
      case 'for': {
        const [from, until, step] = rest as number[];
        return {
          kind: 'loop',
          counter: declare(first, 'float').name,
          from,
          until,
          step,
          body: block(rest[3]),
        };
      }
      case 'return': {
        const value = expression(first);
        result = value.type;
        return { kind: 'return', value };
      }
      default:
        return { kind: head as 'break' | 'continue' };
    }
  }

  const block = (terms: KernelTerm = []) => (terms as List).map(statement);
  const parameters = data.parameters.map((parameter) => {
    const [given, type] = typeof parameter === 'string' ? [parameter, 'float' as const] : parameter;
    return { name: declare(given, type).name, type };
  });
  const body = block(data.body);
  const assigned = assignedIn(body);
  for (const step of statementsIn(body)) {
    if (step.kind === 'declare') step.mutable = assigned.has(step.variable.name);
  }
  return { name, doc: '', exported: false, parameters, result, body };
}

/**
 * Turns a kernel's data into what the emitters take, with `prefix` before each function's name. The kernel comes last.
 * It trusts the data, so give it only what `compileKernel` wrote or `defineShape` has checked.
 */
export function fromKernelData({ functions }: KernelData, prefix = ''): Kernel[] {
  const kernels = new Map<KernelTerm, Kernel>();
  const taken = new Set<string>();
  for (const data of functions) {
    kernels.set(data.name, readFunction(data, claimName(prefix + plain(data.name), taken), kernels));
  }
  return [...kernels.values()];
}
