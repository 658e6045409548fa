import type { Machine } from '../machine/machine.ts';
import { LANE_NUMBERS, LANES, POINTS } from '../machine/memory.ts';
import { paintLayers } from '../paint/layers.ts';
import type { Output } from '../program/resolve.ts';
import type { Resolved } from '../program/resolved.ts';
import { STEP_MASK, Step, type Tape } from '../program/tape.ts';
import { Pruner } from '../walk/pruner.ts';
import { FAN, type Split } from '../walk/split.ts';
import { Walker, Wants } from '../walk/walker.ts';

/** A grid or a picture to fill. It is plain data, so a worker can be sent it. */
export interface Job {
  readonly program: Resolved;
  readonly output: Output;
  readonly width: number;
  readonly height: number;
}

/** Some of a job's pixels, one word each and row by row. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly words: Int32Array<ArrayBuffer>;
}

/** The side of the tiles that most pixels are evaluated in. */
const TILE = 16;

/** A region is made of whole tiles of this side, except where the job ends. */
export const BLOCK = TILE * FAN * FAN;

/** Whether pruning a tile's tape for its parts is likely to save more than it costs. */
function isWorthSplitting({ length }: Tape, side: number): boolean {
  if (side > BLOCK) return true;
  return side > TILE ? length > 1 : side === TILE && length > 120;
}

/** Whether every layer that is left covers the tile with one colour. */
function isSolid({ steps, length }: Tape): boolean {
  for (let at = 0; at < length; at++) if ((steps[at] & STEP_MASK) !== Step.layer) return false;
  return true;
}

/** Fills a job's pixels, giving ever smaller tiles ever shorter tapes. */
export class Tiler {
  readonly #job: Job;
  readonly #walker: Walker;
  readonly #pruner: Pruner;
  /** The latest split at each level, which the next region often shares. */
  readonly #latest: { left: number; top: number; split: Split }[] = [];

  constructor(machine: Machine, job: Job) {
    this.#job = job;
    this.#walker = new Walker(machine, job.program);
    this.#pruner = new Pruner(this.#walker);
  }

  /** A pixel comes out the same whichever region it is filled in. */
  fill(region: Region): void {
    const { width, height, program } = this.#job;
    let side = TILE;
    while (side < Math.max(width, height)) side *= FAN;
    this.#visit(region, 0, 0, side, 0, () => program.tape);
  }

  #visit(region: Region, left: number, top: number, side: number, level: number, tapeOf: () => Tape): void {
    const width = Math.min(side, this.#job.width - left);
    const height = Math.min(side, this.#job.height - top);
    let latest = this.#latest[level];
    if (latest?.left !== left || latest.top !== top) {
      const tape = tapeOf();
      if (!isWorthSplitting(tape, side)) {
        this.#evaluate(region, tape, left, top, width, height);
        return;
      }
      latest = { left, top, split: this.#split(tape, left, top, width, height, side / FAN, level) };
      this.#latest[level] = latest;
    }
    const { split } = latest;
    const part = side / FAN;
    let cell = 0;
    const tapeOfCell = () => split.tapeOf(cell);
    for (let y = top; y < top + height; y += part) {
      for (let x = left; x < left + width; x += part, cell++) {
        const isAcross = x + part > region.left && x < region.left + region.width;
        if (isAcross && y + part > region.top && y < region.top + region.height)
          this.#visit(region, x, y, part, level + 1, tapeOfCell);
      }
    }
  }

  #split(
    tape: Tape,
    left: number,
    top: number,
    width: number,
    height: number,
    part: number,
    level: number,
  ): Split {
    const job = this.#job;
    // A picture depends on each pixel's whole square, and a grid only on its centre.
    const inset = job.output === 'pixels' ? 0 : 1;
    for (let y = 0; y < height; y += part) {
      for (let x = 0; x < width; x += part) {
        const across = Math.min(part, width - x);
        const down = Math.min(part, height - y);
        const radius = Math.sqrt((across - inset) ** 2 + (down - inset) ** 2) / 2;
        this.#pruner.addCell(left + x + (across - job.width) / 2, top + y + (down - job.height) / 2, radius);
      }
    }
    return this.#pruner.split(tape, level);
  }

  #evaluate(region: Region, tape: Tape, left: number, top: number, width: number, height: number): void {
    const walker = this.#walker;
    const job = this.#job;
    const { words, run } = walker.machine;
    const target = region.words;
    const pitch = region.width;
    let to = (top - region.top) * pitch + left - region.left;
    if (isSolid(tape)) {
      const pixel = words[paintLayers(walker, tape, 1)];
      for (let row = 0; row < height; row++, to += pitch) target.fill(pixel, to, to + width);
      return;
    }
    const rowsAtOnce = Math.floor(LANES / width);
    for (let y = top; y < top + height; y += rowsAtOnce) {
      const rows = Math.min(rowsAtOnce, top + height - y);
      const count = rows * width;
      run.gridPoints(
        count,
        POINTS,
        LANE_NUMBERS,
        left + (1 - job.width) / 2,
        y + (1 - job.height) / 2,
        width,
      );
      let from =
        job.output === 'pixels'
          ? paintLayers(walker, tape, count)
          : walker.walk(tape.steps, 0, tape.length, POINTS, count, Wants.value);
      for (let row = 0; row < rows; row++, to += pitch, from += width) {
        for (let x = 0; x < width; x++) target[to + x] = words[from + x];
      }
    }
  }
}
