// A kernel as a graph of pure vector instructions. No lane can trap, so an instruction may run on lanes that
// don't need it, and one whose operands are the same in all lanes may run once, ahead of the loop over them.
import {
  type Bytes,
  doubleConstant,
  floatConstant,
  type Instruction,
  intConstant,
  vector,
} from './encoding.ts';

/** Four lanes. A boolean is a mask, with all bits set or none. */
export interface Value {
  readonly kind: 'value';
  readonly id: number;
  /** What computes it, once its operands are on the stack. */
  readonly code: Bytes;
  readonly operands: readonly Value[];
  readonly block: Sequence;
  /** The number, if it is a float or integer constant. */
  readonly constant?: number;
}

/** A variable that one turn of a loop hands to the next. */
export interface Carried {
  readonly value: Value;
  readonly initial: Value;
  readonly next: Value;
}

/** Instructions in order. With a `guard` they are skipped if no lane is set; with a `loop` they repeat while one is. */
export interface Sequence {
  readonly kind: 'block';
  readonly parent?: Sequence;
  readonly items: (Value | Sequence)[];
  /** Values by what they compute, so that none is computed twice. */
  readonly known: Map<string, Value>;
  /** Roughly, in cycles. */
  cost: number;
  guard?: Value;
  loop?: { readonly carried: readonly Carried[]; readonly again: Value };
}

/** A value, or a float constant. */
export type Operand = Value | number;

/** A test and a jump cost about this much, with the odd wrong guess. */
const LEAST_GUARDED_COST = 20;
const COSTS: Partial<Record<Instruction, number>> = { sqrt: 5, divide: 4, select: 2 };

const newBlock = (parent?: Sequence): Sequence => ({
  kind: 'block',
  parent,
  items: [],
  known: new Map(),
  cost: 0,
});

export class Graph {
  /** What is the same in every lane. */
  readonly prologue = newBlock();
  readonly body = newBlock(this.prologue);
  #block = this.body;
  #count = 0;
  readonly true = this.int(-1);
  readonly false = this.int(0);

  constructor(readonly keepsNaN = false) {}

  float(number: number): Value {
    return this.#add([...floatConstant(number), ...vector('splat')], [], this.prologue, 0, number);
  }

  int(number: number): Value {
    return this.#add([...intConstant(number), ...vector('splatInt')], [], this.prologue, 0, number);
  }

  /** Two lanes of f64. */
  double(number: number): Value {
    return this.input([...doubleConstant(number), ...vector('splatDouble')], true);
  }

  input(code: Bytes, isUniform: boolean): Value {
    return this.#add(code, [], isUniform ? this.prologue : this.body, 0);
  }

  op(instruction: Instruction, ...operands: Operand[]): Value {
    return this.apply(vector(instruction), operands, COSTS[instruction]);
  }

  /** Any instructions that take the operands off the stack and leave one vector. */
  apply(code: Bytes, operands: readonly Operand[], cost = 1): Value {
    const values = operands.map((operand) => this.#toValue(operand));
    const isUniform = values.every(({ block }) => block === this.prologue);
    return this.#add(code, values, isUniform ? this.prologue : this.#block, cost);
  }

  shift(instruction: 'shiftLeft' | 'shiftRight' | 'shiftRightSigned', value: Value, bits: number): Value {
    return this.apply([...intConstant(bits), ...vector(instruction)], [value]);
  }

  not(mask: Value): Value {
    if (mask === this.true) return this.false;
    return mask === this.false ? this.true : this.op('not', mask);
  }

  and(a: Value, b: Value): Value {
    if (a === this.true || b === this.false) return b;
    return b === this.true || a === this.false ? a : this.op('and', a, b);
  }

  select(mask: Value, whenSet: Operand, otherwise: Operand): Value {
    const [a, b] = [this.#toValue(whenSet), this.#toValue(otherwise)];
    if (a === b || mask === this.true) return a;
    if (mask === this.false) return b;
    if (b === this.false || b === this.float(0)) return this.and(mask, a);
    if (a === this.false || a === this.float(0)) return this.and(this.not(mask), b);
    if (a === this.true) return this.op('or', mask, b);
    return this.op('select', a, b, mask);
  }

  /** Builds what only the lanes of `mask` need. In the other lanes, its values may hold anything. */
  guarded<Result>(mask: Value, build: () => Result): Result {
    return this.#inBlock((block) => {
      const result = build();
      if (block.cost >= LEAST_GUARDED_COST && mask !== this.true) block.guard = mask;
      return result;
    });
  }

  /**
   * Builds a loop that runs at least once. `build` takes the variables and gives their next values, and the lanes
   * that need another turn. Returns the variables, which afterwards hold their last values.
   */
  loop(initials: readonly Value[], build: (variables: Value[]) => { next: Value[]; again: Value }): Value[] {
    return this.#inBlock((block) => {
      const variables = initials.map(
        (): Value => ({ kind: 'value', id: this.#count++, code: [], operands: [], block }),
      );
      const { next, again } = build(variables);
      const carried = variables.map((value, at) => ({ value, initial: initials[at], next: next[at] }));
      block.loop = { carried, again };
      block.cost += LEAST_GUARDED_COST;
      return variables;
    });
  }

  #inBlock<Result>(build: (block: Sequence) => Result): Result {
    const parent = this.#block;
    const block = newBlock(parent);
    this.#block = block;
    const result = build(block);
    this.#block = parent;
    parent.items.push(block);
    parent.cost += block.cost;
    return result;
  }

  #toValue(operand: Operand): Value {
    return typeof operand === 'number' ? this.float(operand) : operand;
  }

  #add(code: Bytes, operands: readonly Value[], block: Sequence, cost: number, constant?: number): Value {
    const key = `${code} of ${operands.map(({ id }) => id)}`;
    for (let scope: Sequence | undefined = block; scope; scope = scope.parent) {
      const known = scope.known.get(key);
      if (known) return known;
    }
    const value: Value = { kind: 'value', id: this.#count++, code, operands, block, constant };
    block.known.set(key, value);
    block.items.push(value);
    block.cost += cost;
    return value;
  }
}
