// Reads a kernel's expressions from the way in which a scene file spells them, and trusts nothing in it.
import type { Formula } from '../graph/argument.ts';
import { callKernel, literal, member, operation, vector } from '../graph/build.ts';
import type { Expression, Kernel, Type, Variable } from '../graph/kernel.ts';
import { type Operator, operators } from '../graph/operators.ts';
import { KERNEL_LIMITS } from './data.ts';
import type { Part } from './part.ts';
import { operandTypes } from './signatures.ts';

/** What some code costs, as `KERNEL_LIMITS` counts it. */
export interface Cost {
  parts: number;
  steps: number;
}

/** A function that has been read. */
export interface Callee extends Cost {
  readonly kernel: Kernel;
  /** The longest chain of calls from it. */
  readonly calls: number;
}

const LARGEST_F32 = 3.4028234e38;

export const showType = (type: Type): string => (typeof type === 'number' ? `vector of ${type}` : type);

/** Reads the expressions of one function, and counts what they cost. */
export class ExpressionReader {
  readonly variables = new Map<unknown, Variable>();
  readonly cost: Cost = { parts: 0, steps: 0 };
  /** How often the loops around this point run. */
  repeats = 1;
  /** The longest chain of calls from this function. */
  calls = 0;

  constructor(private readonly functions: ReadonlyMap<unknown, Callee>) {}

  /** Counts one part, before anything inside it is read, so that no input takes long to refuse. */
  spend(part: Part, depth: number, { parts, steps }: Cost = { parts: 1, steps: 1 }): void {
    const { cost } = this;
    const limits = KERNEL_LIMITS;
    cost.parts += parts;
    cost.steps += steps * this.repeats;
    if (depth > limits.depth) part.fail(`is nested past the limit of ${limits.depth} levels`);
    if (cost.parts > limits.parts)
      part.fail(`takes the kernel past ${limits.parts} parts, with calls written out`);
    if (cost.steps > limits.steps) part.fail(`takes the kernel past ${limits.steps} steps for one point`);
  }

  expect(part: Part, depth: number, wanted: Type): Expression {
    const value = this.read(part, depth);
    if (value.type !== wanted) part.fail(`must be a ${showType(wanted)}, but is a ${showType(value.type)}`);
    return value;
  }

  read(part: Part, depth: number): Expression {
    this.spend(part, depth);
    const { value } = part;
    if (typeof value === 'number') return literal(part.number(-LARGEST_F32, LARGEST_F32));
    if (typeof value === 'boolean') return literal(Number(value), 'bool');
    if (typeof value === 'string') return this.#variable(part);
    const [head, ...operands] = part.items('an expression', 2, 2 + KERNEL_LIMITS.parameters);
    if (head.value === 'call') return this.#call(part, depth, operands);
    if (head.value === 'member') {
      const [, name, index] = part.items('["member", vector, index]', 3);
      const whole = this.#variable(name);
      const last = typeof whole.type === 'number' ? whole.type - 1 : name.expected('the name of a vector');
      return member(whole.name, index.number(0, last, true));
    }
    if (head.value !== 'vector') return this.#operation(part, depth, head, operands);
    if (operands.length < 2 || operands.length > 4) part.expected('a vector of 2 to 4 members');
    return vector(operands.map((operand) => this.expect(operand, depth + 1, 'float')));
  }

  #variable(name: Part): Variable {
    return (
      this.variables.get(name.value) ?? name.expected('the name of a parameter or of a variable in scope')
    );
  }

  #call(part: Part, depth: number, [name, ...given]: Part[]): Expression {
    // Only earlier functions are known, which rules out recursion.
    const callee = this.functions.get(name.value) ?? name.expected('the name of an earlier function');
    const { parameters } = callee.kernel;
    if (given.length !== parameters.length)
      part.fail(`must pass ${parameters.length} arguments, not ${given.length}`);
    const operands = given.map((operand, index) => this.expect(operand, depth + 1, parameters[index].type));
    this.spend(part, depth, callee);
    this.calls = Math.max(this.calls, callee.calls + 1);
    if (this.calls > KERNEL_LIMITS.calls) part.fail(`nests calls past the limit of ${KERNEL_LIMITS.calls}`);
    return callKernel(callee.kernel, operands);
  }

  #operation(part: Part, depth: number, head: Part, given: Part[]): Expression {
    if (typeof head.value !== 'string' || !Object.hasOwn(operators, head.value))
      head.expected('the name of an operator');
    const operator = head.value as Operator;
    const operands = given.map((operand) => this.read(operand, depth + 1));
    const takes = operandTypes(operator);
    if (!takes.some((types) => String(types) === String(operands.map(({ type }) => type))))
      part.fail(`must give ${operator} ${takes.map((types) => `(${types.join(', ')})`).join(' or ')}`);
    // Constants are worked out here, since a shader's compiler refuses some, such as `0 ** 0`.
    const values = operands.map((operand) => (operand.kind === 'literal' ? operand.value : undefined));
    if (operator === 'divide' && values[1] === 0) part.fail('divides by zero');
    if (operator === 'choose' && values[0] !== undefined) return operands[values[0] ? 1 : 2];
    const whole = operation(operator, ...operands);
    if (!values.every((value) => value !== undefined)) return whole;
    const constant = (operators[operator] as Formula)(...values);
    if (!(Math.abs(constant) <= LARGEST_F32)) part.fail(`is ${constant}, which a 32-bit float cannot hold`);
    return literal(constant, whole.type);
  }
}
