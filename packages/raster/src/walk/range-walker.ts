// Runs a tape on cells in place of points. Beside each value it keeps a *margin*: how far that can stray within the cell.
// A shape's value is that at the cell's centre, and its margin is its slope times the cell's radius. A formula's are
// the middle and half the width of its interval.
import type { Vec2 } from '@isofield/field';
import { normalizedRange } from '@isofield/field/internal/tree';
import { Flag, Role } from '@isofield/scene/internal/program';
import { MARGIN, PLANE, RADII, RADIUS, REGISTER_COUNT } from '../machine/memory.ts';
import { Leaf, Operator } from '../program/resolved.ts';
import { STEP_BITS, STEP_MASK, Step } from '../program/tape.ts';
import { tapAt } from './formula-runner.ts';
import { type Walker, Wants } from './walker.ts';

/**
 * The margin of each register on the stack is a slope times a plane of radii. Those are the cells' own, until a warp, an
 * interval or `normalize` gives the register a plane to itself.
 */
export const slopes = /* @__PURE__ */ new Float64Array(REGISTER_COUNT);
export const radii = /* @__PURE__ */ new Int32Array(REGISTER_COUNT);

function setMargin(depth: number, slope: number, plane: number): void {
  slopes[depth] = slope;
  radii[depth] = plane;
}

/** Runs steps on the cells whose sizes are in `EXTENTS`, with a walker's stack. */
export class RangeWalker {
  #count = 0;

  constructor(private readonly walker: Walker) {}

  begin(centers: number, count: number): void {
    this.walker.begin(centers, count, Wants.range);
    this.#count = count;
  }

  /** Leaves the range of one field at the bottom of the stack. */
  walk(steps: Int32Array, start: number, end: number, centers: number, count: number): void {
    this.begin(centers, count);
    for (let at = start; at < end; at++) this.step(steps[at] & STEP_MASK, steps[at] >> STEP_BITS);
  }

  step(kind: number, index: number): void {
    if (kind === Step.leaf) this.#pushLeaf(index);
    else if (kind === Step.join) this.#join(index);
    else if (kind === Step.modify) this.walker.modify(index);
    else if (kind === Step.tap) this.#tap(index);
  }

  marginAt(depth: number, cell: number): number {
    return slopes[depth] * this.walker.machine.floats[radii[depth] + cell];
  }

  #pushLeaf(index: number): void {
    const { leafRunner, program, machine, stack } = this.walker;
    const depth = this.walker.depth++;
    const out = stack[depth];
    if (leafRunner.run(index, out)) {
      setMargin(depth, 1, out + MARGIN);
      return;
    }
    const given = leafRunner.places.extents + RADIUS;
    if (given !== RADII) machine.run.copy(this.#count, out + MARGIN, given);
    const slope = program.leaves[index * program.leafWords + Leaf.slope];
    setMargin(depth, slope, given === RADII ? RADII : out + MARGIN);
  }

  #tap(index: number): void {
    const { stack, depth, program, machine } = this.walker;
    const args = index * Operator.words + Operator.arguments;
    const tap = tapAt(program.operators[args + 1], 'range');
    const top = depth - 1;
    machine.run.rangeEnds(this.#count, tap, stack[top], radii[top], slopes[top], 1 / program.operators[args]);
  }

  #join(index: number): void {
    const { walker } = this;
    const { operators } = walker.program;
    const role = operators[index * Operator.words + Operator.role];
    const flags = operators[index * Operator.words + Operator.flags];
    const top = walker.depth - 1;
    if (role === Role.normalize) this.#normalize(flags);
    else if (role > Role.mix) {
      // What is no blend either passes its later operand on, or gives a slope, whose margin nothing reads.
      walker.join(index);
      setMargin(top - 1, slopes[top], radii[top]);
    } else if (radii[top - 1] === RADII && radii[top] === RADII) {
      walker.join(index);
      slopes[top - 1] = Math.max(slopes[top - 1], slopes[top]);
    } else this.#blendNarrowed(index, role, flags);
  }

  /** A blend strays no more than its operands do, and it ignores those of their values that are far behind the other's. */
  #blendNarrowed(index: number, role: number, flags: number): void {
    const { walker } = this;
    const { operators } = walker.program;
    const operator = index * Operator.words;
    const top = --walker.depth;
    const out = walker.stack[top - 1];
    const support = flags & Flag.needsBoth ? Infinity : operators[operator + Operator.support];
    const base = role !== Role.subtract ? -1 : flags & Flag.swapped ? top : top - 1;
    // biome-ignore format: one line for each kind of argument
    walker.machine.run.narrowOperands(
      this.#count, out, out, walker.stack[top], radii[top - 1], radii[top],
      operators[operator + Operator.operandSign], operators[operator + Operator.resultSign],
      slopes[top - 1], slopes[top],
      base === top - 1 ? Infinity : support, base === top ? Infinity : support,
    );
    walker.blendValues(index, out, out, out + 2 * PLANE);
    setMargin(top - 1, 1, out + MARGIN);
  }

  /** All that the field's values can become, whatever slope divides them. */
  #normalize(flags: number): void {
    const { stack, machine } = this.walker;
    const top = --this.walker.depth;
    const from = flags & Flag.swapped ? top : top - 1;
    const out = stack[top - 1];
    const range: Vec2 = [0, 0];
    for (let cell = 0; cell < this.#count; cell++) {
      normalizedRange(machine.floats[stack[from] + cell], this.marginAt(from, cell), range);
      machine.floats[out + cell] = range[0];
      machine.floats[out + MARGIN + cell] = range[1];
    }
    setMargin(top - 1, 1, out + MARGIN);
  }
}
