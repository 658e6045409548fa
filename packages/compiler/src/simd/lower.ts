// Turns a kernel's control flow into masks. Both sides of a branch run, and each variable then takes its lanes
// from the side that they chose. Calls are inlined.

import type { Expression, Kernel, Loop, Statement, Type } from '@isofield/field/internal/graph';
import { constantValue } from '../ir/expressions.ts';
import { assignedIn, findKernel, statementsIn } from '../ir/traversal.ts';
import type { Graph, Value } from './graph.ts';
import { lowerOperator } from './operators.ts';

/** Each variable's value, or its members. */
type Variables = Map<string, readonly Value[]>;

// Variables that no kernel can name. The masks say which lanes have left the loop's turn, the loop, and the kernel.
const SKIPPING = ' skipping';
const STOPPED = ' stopped';
const RETURNED = ' returned';
const RESULT = ' result';
const EXITS = {
  continue: [SKIPPING],
  break: [SKIPPING, STOPPED],
  return: [SKIPPING, STOPPED, RETURNED],
};

/** One call of a kernel. */
class Invocation {
  #variables: Variables = new Map();

  /** `active` is the lanes that get this far. It only decides what can be skipped. */
  constructor(
    private readonly g: Graph,
    private readonly kernels: readonly Kernel[],
    private readonly kernel: Kernel,
    private active: Value,
  ) {}

  run(operands: readonly Value[]): readonly Value[] {
    for (const [index, { name }] of this.kernel.parameters.entries())
      this.#variables.set(name, [operands[index]]);
    this.#setMasks(EXITS.return, this.g.false);
    this.#block(this.kernel.body);
    return this.#read(RESULT);
  }

  #read(name: string): readonly Value[] {
    return this.#variables.get(name) as readonly Value[];
  }

  #setMasks(names: readonly string[], mask: Value): void {
    for (const name of names) this.#variables.set(name, [mask]);
  }

  #zeros(type: Type): Value[] {
    return Array(typeof type === 'number' ? type : 1).fill(this.g.false);
  }

  #constant(type: Type, value: number): Value {
    return type === 'float' ? this.g.float(value) : this.g.int(type === 'bool' ? -value : value);
  }

  #scalar(expression: Expression): Value {
    return this.#evaluate(expression)[0];
  }

  #evaluate(expression: Expression): readonly Value[] {
    const { g } = this;
    if (expression.kind === 'variable') return this.#read(expression.name);
    if (expression.kind === 'member') return [this.#read(expression.name)[expression.index]];
    if (expression.kind === 'literal') return [this.#constant(expression.type, expression.value)];
    const constant = constantValue(expression);
    if (constant !== undefined) return [this.#constant(expression.type, constant)];
    if (expression.kind === 'operation' && expression.operator === 'choose') {
      const [condition, ...choices] = expression.operands;
      const mask = this.#scalar(condition);
      const [whenSet, otherwise] = [mask, g.not(mask)].map((lanes, side) =>
        this.#only(lanes, () => this.#scalar(choices[side])),
      );
      return [g.select(mask, whenSet, otherwise)];
    }
    const operands = expression.operands.map((operand) => this.#scalar(operand));
    if (expression.kind === 'vector') return operands;
    if (expression.kind === 'operation')
      return [lowerOperator(g, expression.operator, expression.operands[0].type, operands)];
    return new Invocation(g, this.kernels, findKernel(this.kernels, expression.kernel), this.active).run(
      operands,
    );
  }

  /** Builds what only some of the active lanes need. */
  #only<Result>(lanes: Value, build: () => Result): Result {
    const outer = this.active;
    this.active = this.g.and(outer, lanes);
    const result = this.g.guarded(this.active, build);
    this.active = outer;
    return result;
  }

  #branch(mask: Value, whenSet: () => void, otherwise: () => void): void {
    const before = this.#variables;
    const [set, unset] = [whenSet, otherwise].map((build, side) => {
      this.#variables = new Map(before);
      this.#only(side === 0 ? mask : this.g.not(mask), build);
      return this.#variables;
    });
    // What only one side defines is read only by the lanes that took that side.
    this.#variables = new Map([...set, ...unset]);
    for (const [name, members] of set) {
      const others = unset.get(name);
      if (others)
        this.#variables.set(
          name,
          members.map((member, at) => this.g.select(mask, member, others[at])),
        );
    }
  }

  #block(statements: readonly Statement[]): void {
    for (const [index, statement] of statements.entries()) {
      this.#statement(statement);
      const [skipping] = this.#read(SKIPPING);
      if (skipping === this.g.true) return;
      if (skipping !== this.g.false && index + 1 < statements.length) {
        this.#unless(skipping, statements.slice(index + 1));
        return;
      }
    }
  }

  /** Runs statements on the lanes that have not left. */
  #unless(left: Value, statements: readonly Statement[]): void {
    const proceed = () => {
      this.#setMasks(EXITS.return, this.g.false);
      this.#block(statements);
    };
    this.#branch(left, () => {}, proceed);
  }

  #statement(statement: Statement): void {
    switch (statement.kind) {
      case 'declare': {
        const { variable, value } = statement;
        this.#variables.set(variable.name, value ? this.#evaluate(value) : this.#zeros(variable.type));
        return;
      }
      case 'assign': {
        const { target } = statement;
        const value = this.#evaluate(statement.value);
        this.#variables.set(
          target.name,
          target.kind === 'member' ? this.#read(target.name).with(target.index, value[0]) : value,
        );
        return;
      }
      case 'if':
        this.#branch(
          this.#scalar(statement.condition),
          () => this.#block(statement.consequent),
          () => this.#block(statement.alternate),
        );
        return;
      case 'loop':
        this.#loop(statement);
        return;
      default:
        if (statement.kind === 'return') this.#variables.set(RESULT, this.#evaluate(statement.value));
        this.#setMasks(EXITS[statement.kind], this.g.true);
    }
  }

  /** Repeats until the count runs out or every lane has stopped. */
  #loop({ counter, from, until, step, body }: Loop): void {
    const { g } = this;
    if ((until - from) * step <= 0) return;
    if (!this.#variables.has(RESULT)) this.#variables.set(RESULT, this.#zeros(this.kernel.result));
    this.#variables.set(counter, [g.float(from)]);
    const before = this.#variables;
    // A mask that the body never sets stays a constant, and costs nothing.
    const kinds = new Set(statementsIn(body).map(({ kind }) => kind));
    const exits = kinds.has('return') ? [STOPPED, RETURNED, RESULT] : kinds.has('break') ? [STOPPED] : [];
    const names = [counter, ...exits, ...assignedIn(body)].filter((name) => before.has(name));
    const gather = () => names.flatMap((name) => this.#read(name));
    const scatter = (values: readonly Value[]) => {
      const rest = [...values];
      this.#variables = new Map(before);
      for (const name of names) this.#variables.set(name, rest.splice(0, this.#read(name).length));
    };

    const last = g.loop(gather(), (variables) => {
      scatter(variables);
      const next = g.op('add', this.#read(counter)[0], step);
      this.#unless(this.#read(STOPPED)[0], body);
      this.#variables.set(counter, [next]);
      const running = g.and(this.active, g.not(this.#read(STOPPED)[0]));
      return { next: gather(), again: g.and(running, g.op(step > 0 ? 'less' : 'greater', next, until)) };
    });
    scatter(last);
    this.#setMasks([SKIPPING, STOPPED], this.#read(RETURNED)[0]);
  }
}

/** Adds a kernel to a graph, and returns the members of its result. */
export function lowerKernel(
  g: Graph,
  kernels: readonly Kernel[],
  kernel: Kernel,
  operands: readonly Value[],
): readonly Value[] {
  return new Invocation(g, kernels, kernel, g.true).run(operands);
}
