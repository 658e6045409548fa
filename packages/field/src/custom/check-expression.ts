import { KERNEL_LIMITS } from './data.ts';
import { OPERATORS, type ScalarType } from './operators.ts';
import type { Part } from './part.ts';

/** A scalar type, or the number of floats in a vector. */
export type Type = ScalarType | number;

/** What some code costs, as `KERNEL_LIMITS` counts it. */
export interface Cost {
  parts: number;
  steps: number;
}

/** A function that has been checked. */
export interface Signature extends Cost {
  readonly takes: readonly ScalarType[];
  readonly gives: Type;
  readonly calls: number;
}

interface Checked {
  readonly type: Type;
  /** Its value, if it is made of literals. */
  readonly constant?: number;
}

const LARGEST_F32 = 3.4028234e38;

export const showType = (type: Type): string => (typeof type === 'number' ? `vector of ${type}` : type);

/** Checks the expressions of one function, and counts what they cost. */
export class ExpressionChecker {
  readonly variables = new Map<unknown, Type>();
  readonly cost: Cost = { parts: 0, steps: 0 };
  /** How often the loops around this point run. */
  repeats = 1;
  /** The longest chain of calls from this function. */
  calls = 0;

  constructor(private readonly functions: ReadonlyMap<unknown, Signature>) {}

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

  expect(part: Part, depth: number, wanted: Type): void {
    const { type } = this.check(part, depth);
    if (type !== wanted) part.fail(`must be a ${showType(wanted)}, but is a ${showType(type)}`);
  }

  check(part: Part, depth: number): Checked {
    this.spend(part, depth);
    const { value } = part;
    if (typeof value === 'number') return { type: 'float', constant: part.number(-LARGEST_F32, LARGEST_F32) };
    if (typeof value === 'boolean') return { type: 'bool', constant: Number(value) };
    if (typeof value === 'string') return { type: this.#variable(part) };
    const [head, ...operands] = part.items('an expression', 2, 2 + KERNEL_LIMITS.parameters);
    if (head.value === 'call') return { type: this.#call(part, depth, operands) };
    if (head.value === 'member') {
      const [, name, index] = part.items('["member", vector, index]', 3);
      const length = this.#variable(name);
      index.number(0, typeof length === 'number' ? length - 1 : name.expected('the name of a vector'), true);
      return { type: 'float' };
    }
    if (head.value !== 'vector') return this.#operation(part, depth, head, operands);
    if (operands.length < 2 || operands.length > 4) part.expected('a vector of 2 to 4 members');
    for (const operand of operands) this.expect(operand, depth + 1, 'float');
    return { type: operands.length };
  }

  #variable(name: Part): Type {
    return (
      this.variables.get(name.value) ?? name.expected('the name of a parameter or of a variable in scope')
    );
  }

  #call(part: Part, depth: number, [name, ...operands]: Part[]): Type {
    // Only earlier functions are known, which rules out recursion.
    const callee = this.functions.get(name.value) ?? name.expected('the name of an earlier function');
    const { takes } = callee;
    if (operands.length !== takes.length)
      part.fail(`must pass ${takes.length} arguments, not ${operands.length}`);
    for (const [index, operand] of operands.entries()) this.expect(operand, depth + 1, takes[index]);
    this.spend(part, depth, callee);
    this.calls = Math.max(this.calls, callee.calls + 1);
    if (this.calls > KERNEL_LIMITS.calls) part.fail(`nests calls past the limit of ${KERNEL_LIMITS.calls}`);
    return callee.gives;
  }

  #operation(part: Part, depth: number, head: Part, operands: Part[]): Checked {
    const { takes, gives, apply } = OPERATORS.get(head.value) ?? head.expected('the name of an operator');
    const checked = operands.map((operand) => this.check(operand, depth + 1));
    const given = checked.map(({ type }) => type);
    if (!takes.some((types) => String(types) === String(given))) {
      part.fail(`must give ${head.value} ${takes.map((types) => `(${types.join(', ')})`).join(' or ')}`);
    }
    const type = gives ?? given[given.length - 1];
    const values = checked.map(({ constant }) => constant);
    // A shader compiler refuses a constant that is not finite.
    if (head.value === 'divide' && values[1] === 0) part.fail('divides by zero');
    if (head.value === 'choose' && values[0] !== undefined) return checked[values[0] ? 1 : 2];
    if (values.includes(undefined)) return { type };
    const [a = 0, b = 0, c = 0, d = 0] = values;
    const constant = apply(a, b, c, d);
    if (!(Math.abs(constant) <= LARGEST_F32)) part.fail(`is ${constant}, which a 32-bit float cannot hold`);
    return { type, constant };
  }
}
