// Evaluates a tape at up to 1,024 points at once. A *plane* holds one number for each point, and a *register* is the
// planes of a value, its gradient and its colour. A leaf pushes a register, and a join makes one of the top two. Each
// step is one loop over all the points, so the cost of reading the tape is shared among them.
import { ColorRule } from '@isofield/field/internal/tree';
import { Flag, Role } from '@isofield/scene/internal/program';
import type { NodeBatches } from '../machine/batch.ts';
import type { Machine } from '../machine/machine.ts';
import {
  COLOR,
  GRADIENT,
  PARTIALS,
  PLANE,
  REGISTER,
  REGISTER_COUNT,
  REGISTERS,
  UNIFORMS,
} from '../machine/memory.ts';
import { Operator, type Resolved } from '../program/resolved.ts';
import { STEP_BITS, STEP_MASK, Step } from '../program/tape.ts';
import { type Form, tapAt } from './formula-runner.ts';
import { LeafRunner } from './leaf-runner.ts';

/** Bits that say what a walk works out besides the value, or for pruning in its place. It leaves the other planes of its registers alone. */
export const Wants = { value: 0, gradient: 1, color: 2, range: 4 } as const;

/** Runs steps on a batch of points, with a stack of registers. */
export class Walker {
  /** The addresses of the registers, from the bottom of the stack up. */
  readonly stack = Int32Array.from({ length: REGISTER_COUNT }, (_, index) => REGISTERS + index * REGISTER);
  /** How many registers are in use. */
  depth = 0;
  readonly leafRunner: LeafRunner;
  readonly #nodes: readonly NodeBatches[];
  readonly #hasTints: boolean;
  #count = 0;
  #form: Form = 'value';
  #wants = 0;

  constructor(
    readonly machine: Machine,
    readonly program: Resolved,
  ) {
    this.#nodes = program.kinds.map((kind, kernel) => {
      // A formula has batches of its own.
      if (program.formulas.has(kernel)) return machine.node(program.kinds[0]);
      const custom = program.customs.get(kernel);
      return custom ? machine.custom(custom) : machine.node(kind);
    });
    this.#hasTints = program.kinds.includes('tint');
    this.leafRunner = new LeafRunner(machine, program, this.#nodes);
  }

  /** Evaluates the steps of one field at the points in two planes, and returns the register with the result. */
  walk(steps: Int32Array, start: number, end: number, points: number, count: number, wants: number): number {
    this.begin(points, count, wants);
    for (let at = start; at < end; at++) {
      const kind = steps[at] & STEP_MASK;
      const index = steps[at] >> STEP_BITS;
      if (kind === Step.leaf) this.#pushLeaf(index);
      else if (kind === Step.join) this.join(index);
      else if (kind === Step.modify) this.modify(index);
      else if (kind === Step.tap) this.#tap(index);
    }
    return this.stack[0];
  }

  /** Empties the stack, for a caller that takes the steps one at a time. */
  begin(points: number, count: number, wants: number): void {
    // A tint is antialiased by the gradients of what it reads.
    this.#wants = wants & Wants.color && this.#hasTints ? wants | Wants.gradient : wants;
    this.#form = this.#wants & Wants.gradient ? 'dual' : wants === Wants.range ? 'range' : 'value';
    this.leafRunner.begin(points, count, this.#form);
    this.#count = count;
    this.depth = 0;
  }

  #pushLeaf(index: number): void {
    const out = this.stack[this.depth++];
    this.leafRunner.run(index, out);
    if (this.#wants & Wants.color) this.leafRunner.color(index, out);
  }

  join(index: number): void {
    const { stack } = this;
    const { operators } = this.program;
    const operator = index * Operator.words;
    const top = --this.depth;
    const role = operators[operator + Operator.role];
    // A feed's result is its later operand, so that too ends up in the left place.
    const isSwapped = operators[operator + Operator.flags] & Flag.swapped || role === Role.feed;
    const left = stack[isSwapped ? top : top - 1];
    const right = stack[isSwapped ? top - 1 : top];
    stack[top - 1] = left;
    stack[top] = right;

    const { run } = this.machine;
    // A slope needs no gradient or colour of its own.
    if (role === Role.difference)
      run.centralDifference(this.#count, left, left, right, operators[operator + Operator.arguments]);
    else if (role === Role.steepest) run.steepestSlope(this.#count, left, left, right);
    else if (role !== Role.feed) this.#blend(operator, left, right);
    else if (this.#wants & Wants.color && operators[operator + Operator.colorRule] === ColorRule.earlier)
      run.copyColor(this.#count, left + COLOR, right + COLOR);
  }

  /** Blends two planes of values, which need not be on the stack. */
  blendValues(index: number, out: number, earlier: number, later: number): void {
    const operator = index * Operator.words;
    const isSwapped = this.program.operators[operator + Operator.flags] & Flag.swapped;
    this.#operator(operator).value(
      this.#count,
      out,
      isSwapped ? later : earlier,
      isSwapped ? earlier : later,
      UNIFORMS,
    );
  }

  #blend(operator: number, left: number, right: number): void {
    const { operators } = this.program;
    const node = this.#operator(operator);
    const count = this.#count;
    const rule = operators[operator + Operator.colorRule];
    const mixes = this.#wants & Wants.color && rule !== ColorRule.earlier;
    if (!mixes && !(this.#wants & Wants.gradient)) {
      node.value(count, left, left, right, UNIFORMS);
      return;
    }
    const { run } = this.machine;
    const byRight = PARTIALS + 2 * PLANE;
    node.dual(count, PARTIALS, left, right, UNIFORMS);
    if (operators[operator + Operator.role] === Role.normalize) run.fill(count, byRight, 0);
    if (mixes) run.joinColors(count, left + COLOR, left + COLOR, right + COLOR, left, right, byRight, rule);
    if (this.#wants & Wants.gradient) run.chain(count, left, PARTIALS, left + GRADIENT, right + GRADIENT);
    else run.copy(count, left, PARTIALS);
  }

  modify(index: number): void {
    const top = this.stack[this.depth - 1];
    const node = this.#operator(index * Operator.words);
    if (this.#wants & Wants.gradient) {
      node.dual(this.#count, PARTIALS, top, UNIFORMS);
      this.machine.run.chain(this.#count, top, PARTIALS, top + GRADIENT, top + GRADIENT);
    } else node.value(this.#count, top, top, UNIFORMS);
  }

  /** Copies the top value into a tap, in the units of its reader. */
  #tap(index: number): void {
    const { operators } = this.program;
    const { scaleField, scaleValue } = this.machine.run;
    const args = index * Operator.words + Operator.arguments;
    const scale = this.#form === 'dual' ? scaleField : scaleValue;
    scale(
      this.#count,
      tapAt(operators[args + 1], this.#form),
      this.stack[this.depth - 1],
      1 / operators[args],
    );
  }

  /** Sets an operator's arguments, and returns its batches. */
  #operator(operator: number): NodeBatches {
    const { operators } = this.program;
    const { floats } = this.machine;
    floats[UNIFORMS] = operators[operator + Operator.arguments];
    floats[UNIFORMS + 1] = operators[operator + Operator.arguments + 1];
    return this.#nodes[operators[operator + Operator.kernel] | 0];
  }
}
