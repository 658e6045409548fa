// Shortens a tape for each of 16 cells. It runs the tape once, for the range of each value in each cell. An operand is
// dropped where it can't change its blend even so. Say two circles are 3 and 40 from a cell's centre, each with a margin
// of 10: the second is never the nearer, so their union is the first alone. A set of cells is a bit mask.
import { blendReach, OVERSHOOT } from '@isofield/field/internal/tree';
import { Flag, Role } from '@isofield/scene/internal/program';
import { CELL_BITS, EXTENTS, PLANE, POINTS, RADII, VERDICTS } from '../machine/memory.ts';
import { type LayerPaint, Operator } from '../program/resolved.ts';
import { STEP_BITS, STEP_MASK, Step, type Tape } from '../program/tape.ts';
import { Contenders } from './contenders.ts';
import { RangeWalker, radii, slopes } from './range-walker.ts';
import { CELLS, EARLIER_SHIFT, EVERY_CELL, Split } from './split.ts';
import type { Walker } from './walker.ts';

/** Splits a cell's tape among its parts. */
export class Pruner {
  readonly #walker: Walker;
  readonly #floats: Float32Array;
  readonly #ranges: RangeWalker;
  readonly #contenders = new Contenders();
  readonly #splits: Split[] = [];
  #count = 0;

  constructor(walker: Walker) {
    this.#walker = walker;
    this.#floats = walker.machine.floats;
    this.#ranges = new RangeWalker(walker);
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
    this.#ranges.begin(POINTS, this.#count);
    for (let at = 0; at < length; at++) {
      const index = steps[at] >> STEP_BITS;
      const kind = steps[at] & STEP_MASK;
      if (kind === Step.join) drops[at] = this.#join(index, at, everyCell);
      else if (kind === Step.close) this.#close(index, drops);
      else if (kind === Step.layer) {
        drops[at] = this.#classify(layers.get(index) as LayerPaint);
        walker.depth = 0;
      } else this.#ranges.step(kind, index);
    }
    this.#count = 0;
    split.finish(tape, everyCell, layers);
    return split;
  }

  /** Blends the top two values, and returns the cells that need only one of them. */
  #join(index: number, at: number, everyCell: number): number {
    const flags = this.#walker.program.operators[index * Operator.words + Operator.flags];
    const drops = flags & Flag.needsBoth ? 0 : this.#compare(index, at);
    if ((drops & EVERY_CELL) === everyCell) this.#walker.depth--;
    else this.#ranges.step(Step.join, index);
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
    const isWeighed = addedReach > 0 && program.operators[index * Operator.words + Operator.tolerance] > 0;
    const { limits } = contenders;
    for (let cell = 0; cell < this.#count; cell++) {
      const margin = this.#ranges.marginAt(depth - 1, cell);
      const reach = isWeighed ? Math.max(addedReach, this.#reachIn(cell, index, margin)) : addedReach;
      limits[cell] = sign * this.#floats[stack[depth - 1] + cell] + reach + margin;
    }
    contenders.dropPastLimits(index, drops);
  }

  /** How far past a list's result an operand matters. With no slope known, the result's margin shows how shallow it is. */
  #reachIn(cell: number, index: number, margin: number): number {
    const { operators } = this.#walker.program;
    const operator = index * Operator.words;
    const tolerance = operators[operator + Operator.tolerance];
    const k = operators[operator + Operator.arguments];
    const support = operators[operator + Operator.support] / k;
    const [fade, operands] = [operators[operator + Operator.fade], operators[operator + Operator.operands]];
    const allowed = (tolerance * margin) / this.#floats[RADII + cell];
    return blendReach(k, support, fade, operands, allowed);
  }

  /** In the low bits, the cells that a pass misses. In the high bits, those that it fills with one colour. */
  #classify({ fill, empty, uniform, slope, readsTaps }: LayerPaint): number {
    const { stack, depth } = this.#walker;
    if (depth === 0) return -1 << EARLIER_SHIFT;
    if (fill === 'distance') return 0;
    let misses = 0;
    let fills = 0;
    for (let cell = 0; cell < this.#count; cell++) {
      const value = this.#floats[stack[0] + cell];
      const margin = this.#ranges.marginAt(0, cell) * (slope === Infinity ? OVERSHOOT : 1);
      misses |= +(value > empty + margin) << cell;
      fills |= +(value < uniform - margin) << cell;
    }
    return misses | (fill === 'flat' && !readsTaps ? fills << EARLIER_SHIFT : 0);
  }
}
