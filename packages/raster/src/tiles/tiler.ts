// Draws by splitting. A tile is cut into 4 × 4 parts, the tape is pruned for all of them at once, and each part goes on
// with its own shorter tape. That stops when a tape is so short that running it at every pixel is cheaper. The pixels
// are gathered one block at a time, which is also what a worker is given.
import type { Machine } from '../machine/machine.ts';
import { BLOCK, BLOCK_PIXELS, LANE_NUMBERS, LANES, LATTICE, POINTS } from '../machine/memory.ts';
import { paintLayers } from '../paint/layers.ts';
import type { Output } from '../program/resolve.ts';
import type { Resolved } from '../program/resolved.ts';
import { STEP_BITS, STEP_MASK, Step, type Tape } from '../program/tape.ts';
import { Pruner } from '../walk/pruner.ts';
import { FAN, type Split } from '../walk/split.ts';
import { Walker, Wants } from '../walk/walker.ts';
import { coveringSide, type PixelBlock, PROBE_REACH, TILE } from './blocks.ts';

/** A grid or a picture to fill. It is plain data, so a worker can be sent it. */
export interface Job {
  readonly program: Resolved;
  readonly output: Output;
  readonly width: number;
  readonly height: number;
}

/** Whether a smaller tile is cheaper even with the same tape, or much cheaper with none. */
function hasCostlyParts({ program: { tables, hasEffects, formulas, customs }, output }: Job): boolean {
  const hasIntervals =
    formulas.size > 0 || [...customs.values()].some(({ lipschitz }) => lipschitz === Infinity);
  return tables.size > 0 || hasEffects || (hasIntervals && output === 'pixels');
}

/** Whether pruning a tile's tape for its parts is likely to save more than it costs. The lengths were measured. */
function isWorthSplitting({ length }: Tape, side: number, isCostly: boolean): boolean {
  // A smaller tile is near fewer of an outline's pieces, and more often free of a layer's effects or a long formula.
  if (isCostly && side > TILE) return length > 1;
  if (side === BLOCK) return length > 2;
  return side > TILE ? length > 5 : side === TILE && length > 160;
}

/** Whether every layer that is left covers the tile with one colour. */
function isSolid({ steps, length }: Tape, { layers }: Resolved): boolean {
  for (let at = 0; at < length; at++) {
    if ((steps[at] & STEP_MASK) !== Step.layer || layers.get(steps[at] >> STEP_BITS)?.pop) return false;
  }
  return true;
}

/** Fills a job's pixels, giving ever smaller tiles ever shorter tapes. */
export class Tiler {
  readonly #job: Job;
  readonly #walker: Walker;
  readonly #pruner: Pruner;
  readonly #isCostly: boolean;
  /** The splits of the tiles around the latest block, from the largest down. The next block often shares them. */
  readonly #above: { x: number; y: number; split: Split }[] = [];
  /** The width of the tiles that `LATTICE` is filled for. */
  #latticeWidth = 0;

  /** Tests turn `prunes` off, to have something to compare with. Tiles above a block are pruned regardless. */
  constructor(
    machine: Machine,
    job: Job,
    private readonly prunes = true,
  ) {
    this.#isCostly = hasCostlyParts(job);
    this.#job = job;
    this.#walker = new Walker(machine, job.program);
    this.#pruner = new Pruner(this.#walker);
  }

  /** Fills a block, and returns its rows, one word to a pixel. They hold until the machine's next block. */
  fill(block: PixelBlock): readonly Int32Array[] {
    const { program } = this.#job;
    const { left, top } = block;
    this.#latticeWidth = 0;
    let tapeOf = () => program.tape;
    for (let side = coveringSide(this.#job), level = 0; side > BLOCK; side /= FAN, level++) {
      const [x, y] = [left - (left % side), top - (top % side)];
      if (this.#above[level]?.x !== x || this.#above[level].y !== y)
        this.#above[level] = { x, y, split: this.#split(tapeOf(), x, y, side, level) };
      const part = side / FAN;
      const columns = Math.ceil(Math.min(side, this.#job.width - x) / part);
      const cell = Math.floor((top - y) / part) * columns + Math.floor((left - x) / part);
      tapeOf = () => this.#above[level].split.tapeOf(cell);
    }
    this.#visit(tapeOf(), left, top, Math.min(BLOCK, coveringSide(this.#job)), this.#above.length);
    return this.#walker.machine.blockRows;
  }

  #visit(tape: Tape, left: number, top: number, side: number, level: number): void {
    const right = Math.min(left + side, this.#job.width);
    const bottom = Math.min(top + side, this.#job.height);
    if (!this.prunes || !isWorthSplitting(tape, side, this.#isCostly)) {
      this.#evaluate(tape, left, top, right - left, bottom - top);
      return;
    }
    const split = this.#split(tape, left, top, side, level);
    const part = side / FAN;
    for (let y = top, cell = 0; y < bottom; y += part) {
      for (let x = left; x < right; x += part) this.#visit(split.tapeOf(cell++), x, y, part, level + 1);
    }
  }

  /** Prunes a tile's tape for each of its parts that the job has, row by row. */
  #split(tape: Tape, left: number, top: number, side: number, level: number): Split {
    const { width, height, output } = this.#job;
    const part = side / FAN;
    // A picture depends on each pixel's whole square, and a grid only on its centre.
    const inset = output === 'pixels' ? 0 : 1;
    for (let y = top; y < Math.min(top + side, height); y += part) {
      for (let x = left; x < Math.min(left + side, width); x += part) {
        const across = Math.min(part, width - x);
        const down = Math.min(part, height - y);
        this.#pruner.addCell(
          x + (across - width) / 2,
          y + (down - height) / 2,
          (across - inset) / 2,
          (down - inset) / 2,
          output === 'pixels' ? PROBE_REACH : 0,
        );
      }
    }
    return this.#pruner.split(tape, level);
  }

  #evaluate(tape: Tape, left: number, top: number, width: number, height: number): void {
    const walker = this.#walker;
    const job = this.#job;
    const corner = BLOCK_PIXELS + (top % BLOCK) * BLOCK + (left % BLOCK);
    if (isSolid(tape, job.program)) {
      this.#copyRows(paintLayers(walker, tape, width), 0, corner, width, height);
      return;
    }
    const { run } = walker.machine;
    if (width !== this.#latticeWidth)
      run.gridPoints(Math.min(LANES, width * BLOCK), LATTICE, LANE_NUMBERS, width);
    this.#latticeWidth = width;
    const rowsAtOnce = 4 * Math.floor(LANES / 4 / width);
    for (let row = 0; row < height; row += rowsAtOnce) {
      const rows = Math.min(rowsAtOnce, height - row);
      const count = rows * width;
      run.movePoints(count, POINTS, LATTICE, left + (1 - job.width) / 2, top + row + (1 - job.height) / 2);
      const pixels =
        job.output === 'pixels'
          ? paintLayers(walker, tape, count)
          : walker.walk(tape.steps, 0, tape.length, POINTS, count, Wants.value);
      this.#copyRows(pixels, width, corner + row * BLOCK, width, rows);
    }
  }

  /** Copies in squares of 4 × 4 pixels. At the job's edge that copies too much, into a part of the block that is unused. */
  #copyRows(from: number, pitch: number, to: number, width: number, rows: number): void {
    const { copyRows } = this.#walker.machine.run;
    for (let row = 0; row < rows; row += 4, from += 4 * pitch, to += 4 * BLOCK)
      copyRows(width, to, from, from + pitch, from + 2 * pitch, from + 3 * pitch);
  }
}
