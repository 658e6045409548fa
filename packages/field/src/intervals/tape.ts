// Writes the statements of a kernel, one for each operation. What is asked for twice is written once, and what is
// known beforehand is not written at all.
import type { Formula } from '../graph/argument.ts';
import { callKernel, literal, membersOf, operation, variable } from '../graph/build.ts';
import type { Expression, Kernel, ScalarType, Statement, Variable } from '../graph/kernel.ts';
import { type Operator, operators } from '../graph/operators.ts';
import { type KnownRange, LARGEST_UINT, rangeAfter, settle } from './known-range.ts';
import type { Precision } from './precision.ts';

/** One scalar of the kernel that is being written. */
export interface Value extends KnownRange {
  readonly id: number;
  /** A literal, a variable or a member. */
  readonly atom: Expression;
}

/** A plain number stands for a float. */
export type Operand = Value | number;

export class Tape {
  /** The block that is being written. */
  block: Statement[] = [];
  #count = 0;
  /** What has been worked out, in each of the blocks around this point. */
  readonly #scopes = [new Map<string, unknown>()];

  readonly false = this.constant(0, 'bool');
  readonly true = this.constant(1, 'bool');

  constructor(readonly precision: Precision) {}

  nextId(): number {
    return this.#count++;
  }

  remember<Result>(key: string, make: () => Result): Result {
    const found = this.#scopes.find((scope) => scope.has(key));
    if (found) return found.get(key) as Result;
    const result = make();
    this.#scopes[this.#scopes.length - 1].set(key, result);
    return result;
  }

  /** Writes a block of its own, whose values are not seen after it. */
  nested(write: () => void): Statement[] {
    const [outer, inner] = [this.block, []];
    this.block = inner;
    this.#scopes.push(new Map());
    write();
    this.#scopes.pop();
    this.block = outer;
    return inner;
  }

  valueOf(atom: Expression, range?: KnownRange): Value {
    const isFloat = atom.type === 'float';
    const most = atom.type === 'bool' ? 1 : LARGEST_UINT;
    const { min, max } = range ?? (isFloat ? { min: -Infinity, max: Infinity } : { min: 0, max: most });
    return { id: this.nextId(), atom, min, max };
  }

  constant(value: number, type: ScalarType = 'float'): Value {
    return this.remember(`${type} ${value}`, () =>
      this.valueOf(literal(value, type), { min: value, max: value }),
    );
  }

  /** Gives an expression a name. A mutable one is sure to keep its statement. */
  declare(value: Expression, mutable = false): Variable {
    const named = variable(`t ${this.nextId()}`, value.type);
    this.block.push({ kind: 'declare', variable: named, mutable, value });
    return named;
  }

  readonly op = (operator: Operator, ...given: Operand[]): Value => {
    const operands = given.map((one) => (typeof one === 'number' ? this.constant(one) : one));
    const settled = settle(operator, operands);
    if (settled !== undefined)
      return typeof settled === 'boolean' ? this.constant(Number(settled), 'bool') : settled;
    return this.remember(`${operator} ${operands.map(({ id }) => id)}`, () => {
      const whole = operation(operator, ...operands.map(({ atom }) => atom));
      if (operands.every(({ atom }) => atom.kind === 'literal')) {
        const result = (operators[operator] as Formula)(...operands.map(({ min }) => min));
        if (Math.abs(result) <= this.precision.largest) return this.constant(result, whole.type);
        // A shader's compiler refuses a constant that is not finite, even where it is never used.
        whole.operands[0] = this.declare(whole.operands[0], true);
      }
      const range =
        whole.type === 'float' ? rangeAfter(operator, operands, this.precision.largest) : undefined;
      return this.valueOf(this.declare(whole), range);
    });
  };

  /** The members of a kernel's result. */
  call(kernel: Kernel, operands: readonly Value[]): Value[] {
    return this.remember(`call ${kernel.name} ${operands.map(({ id }) => id)}`, () => {
      const atoms = operands.map(({ atom }) => atom);
      return membersOf(this.declare(callKernel(kernel, atoms))).map((atom) => this.valueOf(atom));
    });
  }

  /** Notes that a value is always within a range, on paths that are not taken too. */
  assume(value: Value, min: number, max: number): Value {
    if (value.atom.kind === 'literal') return value;
    return Object.assign(value, { min: Math.max(value.min, min), max: Math.min(value.max, max) });
  }
}
