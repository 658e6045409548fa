// Shortens a tape for each of 16 cells. It runs the tape once, with the cells' centres as its points, and keeps a
// *margin* beside each value: how far that can stray within the cell. An operand is dropped where it can't change its
// blend even so. Say two circles are 3 and 40 from a cell's centre, each with a margin of 10: the second is never the
// nearer, so their union is the first alone. A set of cells is a bit mask.
import { Flag, Role } from '@isofield/scene/internal/program';
import { CELL_BITS, PLANE, POINTS, RADII, VERDICTS } from '../machine/memory.ts';
import { type LayerPaint, Leaf, Operator } from '../program/resolved.ts';
import { STEP_BITS, STEP_MASK, Step, type Tape } from '../program/tape.ts';
import { Contenders } from './contenders.ts';
import { Margins } from './margins.ts';
import { CELLS, EARLIER_SHIFT, EVERY_CELL, Split } from './split.ts';
import { type Walker, Wants } from './walker.ts';

/** Splits a cell's tape among its parts. */
export class Pruner {
  readonly #walker: Walker;
  readonly #floats: Float32Array;
  readonly #margins: Margins;
  readonly #contenders = new Contenders();
  readonly #splits: Split[] = [];
  #count = 0;

  constructor(walker: Walker) {
    this.#walker = walker;
    this.#floats = walker.machine.floats;
    this.#margins = new Margins(this.#floats);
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
    const { layers } = walker.program;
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
          this.#pushLeaf(index);
          break;
        case Step.join:
          drops[at] = this.#join(index, at, everyCell);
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

  #pushLeaf(index: number): void {
    const walker = this.#walker;
    const { leaves, leafWords } = walker.program;
    const warp = leaves[index * leafWords + Leaf.warp];
    this.#margins.set(walker.depth, leaves[index * leafWords + Leaf.slope]);
    if (warp !== 0) walker.leafRunner.spread(warp, this.#margins.separate(walker.depth));
    walker.pushLeaf(index);
  }

  /** Blends the top two values, and returns the cells that need only one of them. */
  #join(index: number, at: number, everyCell: number): number {
    const walker = this.#walker;
    const { operators } = walker.program;
    const role = operators[index * Operator.words + Operator.role];
    const flags = operators[index * Operator.words + Operator.flags];
    if (role === Role.normalize) {
      const top = --walker.depth;
      const from = flags & Flag.swapped ? top : top - 1;
      this.#margins.normalize(top - 1, this.#count, from, walker.stack[from], walker.stack[top - 1]);
      return 0;
    }
    const drops = flags & Flag.needsBoth ? 0 : this.#compare(index, at);
    if ((drops & EVERY_CELL) === everyCell) walker.depth--;
    else {
      walker.join(index);
      this.#margins.join(walker.depth - 1, this.#count, drops);
    }
    return drops;
  }

  /** The cells where a blend needs only one of the top two values. */
  #compare(index: number, at: number): number {
    const count = this.#count;
    const { stack, depth, program, machine } = this.#walker;
    const { operators } = program;
    const operator = index * Operator.words;
    const role = operators[operator + Operator.role] | 0;
    const flags = operators[operator + Operator.flags] | 0;
    const later = stack[depth - 1];
    const { slopes, radii } = this.#margins;
    machine.run.compareOperands(
      count,
      VERDICTS,
      stack[depth - 2],
      later,
      radii[depth - 2],
      radii[depth - 1],
      CELL_BITS,
      operators[operator + Operator.operandSign],
      operators[operator + Operator.resultSign],
      slopes[depth - 2],
      slopes[depth - 1],
      operators[operator + Operator.support],
      operators[operator + Operator.reach],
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
    if (laterGoes !== (1 << count) - 1 && flags & Flag.findsNearest && !(flags & Flag.swapped))
      this.#contenders.push(
        index,
        at,
        machine.floats,
        later,
        operators[operator + Operator.operandSign],
        slopes[depth - 1],
        radii[depth - 1],
      );
    return laterGoes | (earlierGoes << EARLIER_SHIFT);
  }

  /**
   * Drops the operands that are far from a finished list's result. Comparing each with the fold so far misses
   * them when the list is sorted, for then every one is the nearest yet.
   */
  #close(index: number, drops: Int32Array): void {
    const { stack, depth, program } = this.#walker;
    const contenders = this.#contenders;
    const sign = program.operators[index * Operator.words + Operator.resultSign];
    const addedReach = program.operators[index * Operator.words + Operator.addedReach];
    const { limits } = contenders;
    for (let cell = 0; cell < this.#count; cell++) {
      const margin = this.#margins.at(depth - 1, cell);
      limits[cell] = sign * this.#floats[stack[depth - 1] + cell] + addedReach + margin;
    }
    contenders.dropPastLimits(index, drops);
  }

  /** In the low bits, the cells that a pass misses. In the high bits, those that it fills with one colour. */
  #classify({ fill, empty, uniform }: LayerPaint): number {
    const { stack, depth } = this.#walker;
    if (depth === 0) return -1 << EARLIER_SHIFT;
    if (fill === 'distance') return 0;
    let misses = 0;
    let fills = 0;
    for (let cell = 0; cell < this.#count; cell++) {
      const value = this.#floats[stack[0] + cell];
      const margin = this.#margins.at(0, cell);
      misses |= +(value > empty + margin) << cell;
      fills |= +(value < uniform - margin) << cell;
    }
    return misses | (fill === 'flat' ? fills << EARLIER_SHIFT : 0);
  }
}
