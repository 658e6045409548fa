// Shortens a tape for each of 16 cells. It runs the tape once, with the cells' centres as its points, and keeps a
// *margin* beside each value: how far that can stray within the cell. An operand is dropped where it can't change its
// blend even so. Say two circles are 3 and 40 from a cell's centre, each with a margin of 10: the second is never the
// nearer, so their union is the first alone. A set of cells is a bit mask. A formula has no slope to give it
// a margin, so its value is the middle of its interval over the cell.
import { Flag, Role } from '@isofield/scene/internal/program';
import { CELL_BITS, EXTENTS, MARGIN, PLANE, POINTS, RADII, RADIUS, VERDICTS } from '../machine/memory.ts';
import { type LayerPaint, Leaf, Operator } from '../program/resolved.ts';
import { STEP_BITS, STEP_MASK, Step, type Tape } from '../program/tape.ts';
import { Contenders } from './contenders.ts';
import { tapAt } from './formula-runner.ts';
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

  /**
   * Adds a cell to the next split: a box, in pixels from the view's centre. A picture also reads points up to `beyond`
   * outside it, though not outside the circle around it.
   */
  addCell(x: number, y: number, halfWidth: number, halfHeight: number, beyond = 0): void {
    const floats = this.#floats;
    const cell = this.#count++;
    floats[POINTS + cell] = x;
    floats[POINTS + PLANE + cell] = y;
    floats[EXTENTS + cell] = halfWidth + beyond;
    floats[EXTENTS + PLANE + cell] = halfHeight + beyond;
    floats[RADII + cell] = Math.sqrt(halfWidth ** 2 + halfHeight ** 2);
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
    walker.begin(POINTS, this.#count, Wants.range);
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
        case Step.tap:
          this.#tap(index);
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
    const { leafRunner } = walker;
    const depth = walker.depth++;
    const out = walker.stack[depth];
    if (leafRunner.run(index, out)) {
      this.#margins.set(depth, 1, out + MARGIN);
      return;
    }
    const radii = leafRunner.places.extents + RADIUS;
    if (radii !== RADII) walker.machine.run.copy(this.#count, out + MARGIN, radii);
    this.#margins.set(depth, leaves[index * leafWords + Leaf.slope], radii === RADII ? RADII : out + MARGIN);
  }

  #tap(index: number): void {
    const { stack, depth, program, machine } = this.#walker;
    const { slopes, radii } = this.#margins;
    const args = index * Operator.words + Operator.arguments;
    const tap = tapAt(program.operators[args + 1], 'range');
    const top = depth - 1;
    machine.run.rangeEnds(this.#count, tap, stack[top], radii[top], slopes[top], 1 / program.operators[args]);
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
    const margins = this.#margins;
    const { slopes, radii } = margins;
    const below = walker.depth - 2;
    if ((drops & EVERY_CELL) === everyCell) walker.depth--;
    else if (role > Role.mix) {
      // What is no blend either passes its later operand on, or gives a slope, whose margin nothing reads.
      walker.join(index);
      margins.set(below, slopes[below + 1], radii[below + 1]);
    } else if (margins.areAlike(below)) {
      walker.join(index);
      slopes[below] = Math.max(slopes[below], slopes[below + 1]);
    } else this.#joinNarrowed(index, role, flags);
    return drops;
  }

  /** A blend strays no more than its operands do, and it ignores those of their values that are far behind the other's. */
  #joinNarrowed(index: number, role: number, flags: number): void {
    const walker = this.#walker;
    const { operators } = walker.program;
    const { slopes, radii } = this.#margins;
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
    this.#margins.set(top - 1, 1, out + MARGIN);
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
  #classify({ fill, empty, uniform, readsTaps }: LayerPaint): number {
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
    return misses | (fill === 'flat' && !readsTaps ? fills << EARLIER_SHIFT : 0);
  }
}
