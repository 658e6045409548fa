// Runs a tape once at the centres of several cells, and finds the operands that can't change their blend anywhere
// in each cell (Barbier et al., "Lipschitz Pruning", 2025). Sets of cells are bit masks.
import { Flag, Role } from '@isofield/scene/internal';
import { CELL_BITS, PLANE, POINTS, RADII, REGISTER_COUNT, VERDICTS } from '../machine/memory.ts';
import { Group, type LayerPaint, Leaf } from '../program/resolved.ts';
import { needsClose, STEP_BITS, STEP_MASK, Step, type Tape } from '../program/tape.ts';
import { Contenders } from './contenders.ts';
import { CELLS, EARLIER_SHIFT, EVERY_CELL, Split } from './split.ts';
import { type Walker, Wants } from './walker.ts';

// With these signs on its operands and on its result, each family of blends is a union. An exclusion is not: it
// equals one operand where the other is above that one's absolute value, and has 0 to say so.
const operandSign = (role: number) => (role === Role.intersect ? -1 : 1);
const resultSign = (role: number) => (role === Role.union ? 1 : role === Role.exclude ? 0 : -1);

/** Splits a cell's tape among its parts. */
export class Pruner {
  readonly #walker: Walker;
  readonly #floats: Float32Array;
  /** For each register on the stack, the most that its value changes across a pixel. */
  readonly #slopes = new Float64Array(REGISTER_COUNT);
  readonly #contenders = new Contenders();
  readonly #splits: Split[] = [];
  #count = 0;

  constructor(walker: Walker) {
    this.#walker = walker;
    this.#floats = walker.machine.floats;
    for (let cell = 0; cell < CELLS; cell++) walker.machine.words[CELL_BITS + cell] = 1 << cell;
  }

  /** Adds a cell to the next split: a circle, in pixels from the view's centre, around all that will be read. */
  addCell(x: number, y: number, radius: number): void {
    this.#floats[POINTS + this.#count] = x;
    this.#floats[POINTS + PLANE + this.#count] = y;
    this.#floats[RADII + this.#count++] = radius;
  }

  /** Prunes a tape for the cells that were added. The result holds until the next split at the same `level`. */
  split(tape: Tape, level: number): Split {
    const walker = this.#walker;
    const { leaves, leafWords, layers } = walker.program;
    const slopes = this.#slopes;
    this.#splits[level] ??= new Split();
    const split = this.#splits[level];
    const drops = split.begin(tape);
    const { steps, length } = tape;
    const everyCell = (1 << this.#count) - 1;
    walker.begin(POINTS, this.#count, Wants.value);
    for (let at = 0; at < length; at++) {
      const index = steps[at] >> STEP_BITS;
      switch (steps[at] & STEP_MASK) {
        case Step.leaf:
          slopes[walker.depth] = leaves[index * leafWords + Leaf.slope];
          walker.pushLeaf(index);
          break;
        case Step.join:
          drops[at] = this.#compare(index, at);
          if ((drops[at] & EVERY_CELL) === everyCell) walker.depth--;
          else {
            walker.join(index);
            slopes[walker.depth - 1] = Math.max(slopes[walker.depth - 1], slopes[walker.depth]);
          }
          break;
        case Step.modify:
          walker.modify(index);
          break;
        case Step.close:
          this.#close(index, drops);
          break;
        case Step.layer:
          drops[at] = this.#classify(layers.get(index) as LayerPaint);
          walker.depth = 0;
      }
    }
    this.#count = 0;
    split.finish(tape, everyCell, layers);
    return split;
  }

  /** The cells where a blend needs only one of the top two values. */
  #compare(index: number, at: number): number {
    const count = this.#count;
    const { stack, depth, program, machine } = this.#walker;
    const { groups } = program;
    const group = index * Group.words;
    const role = groups[group + Group.role] | 0;
    const flags = groups[group + Group.flags] | 0;
    const later = stack[depth - 1];
    const slope = Math.max(this.#slopes[depth - 2], this.#slopes[depth - 1]);
    machine.run.compareOperands(
      count,
      VERDICTS,
      stack[depth - 2],
      later,
      RADII,
      operandSign(role),
      resultSign(role),
      slope,
      groups[group + Group.support],
      groups[group + Group.reach],
    );
    const { words } = machine;
    let drops = 0;
    for (let cell = 0; cell < count; cell++) drops |= words[VERDICTS + cell];
    let laterGoes = drops & EVERY_CELL;
    let earlierGoes = drops >>> EARLIER_SHIFT;
    // A subtraction means something else without its base.
    if (role === Role.subtract) {
      if (flags & Flag.swapped) laterGoes = 0;
      else earlierGoes = 0;
    }
    if (laterGoes !== (1 << count) - 1 && needsClose(role, flags) && !(flags & Flag.swapped))
      this.#contenders.push(index, at, machine.floats, later);
    return laterGoes | (earlierGoes << EARLIER_SHIFT);
  }

  /**
   * Drops the operands that are far from a finished list's result. Comparing each with the fold so far misses
   * them when the list is sorted, for then every one is the nearest yet.
   */
  #close(index: number, drops: Int32Array): void {
    const { stack, depth, program } = this.#walker;
    const contenders = this.#contenders;
    const role = program.groups[index * Group.words + Group.role];
    const margin = program.groups[index * Group.words + Group.margin];
    const { limits } = contenders;
    for (let cell = 0; cell < this.#count; cell++) {
      const slack = this.#slopes[depth - 1] * this.#floats[RADII + cell];
      limits[cell] = resultSign(role) * this.#floats[stack[depth - 1] + cell] + margin + 2 * slack;
    }
    contenders.dropPastLimits(index, operandSign(role), drops);
  }

  /** The cells that a layer misses, and above them those that it fills with one colour. */
  #classify({ fill, slope }: LayerPaint): number {
    const { stack, depth } = this.#walker;
    if (depth === 0) return -1 << EARLIER_SHIFT;
    if (fill === 'distance') return 0;
    let misses = 0;
    let fills = 0;
    for (let cell = 0; cell < this.#count; cell++) {
      const value = this.#floats[stack[0] + cell];
      const slack = slope * this.#floats[RADII + cell];
      misses |= +(value > slack) << cell;
      fills |= +(value < -slack) << cell;
    }
    return misses | (fill === 'flat' ? fills << EARLIER_SHIFT : 0);
  }
}
