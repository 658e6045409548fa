import type { LayerPaint } from '../program/resolved.ts';
import { STEP_BITS, STEP_MASK, Step, type Tape } from '../program/tape.ts';

/** A cell splits into this many parts along each side. */
export const FAN = 4;
export const CELLS = FAN * FAN;

/**
 * A join's drops are two sets of cells: below this shift, where its later operand goes, and from it up, where the
 * earlier one does. A layer's are where it misses, and where it fills.
 */
export const EARLIER_SHIFT = CELLS;

const EVERY_CELL = (1 << CELLS) - 1;

/** Which steps of a tape each of several cells needs. */
export class Split {
  #tape: Tape = { steps: new Int32Array(), length: 0 };
  /** For each step, first its drops, and once finished the cells that keep it. */
  #masks = new Int32Array();
  readonly #part: Tape = { steps: new Int32Array(), length: 0 };
  readonly #waiting: number[] = [];

  /** Starts on a tape, and returns the array in which to note the drops of its joins and layers. */
  begin(tape: Tape): Int32Array {
    this.#tape = tape;
    if (this.#masks.length < tape.length) {
      const capacity = Math.max(tape.length, 2 * this.#masks.length);
      this.#masks = new Int32Array(capacity);
      this.#part.steps = new Int32Array(capacity);
    }
    return this.#masks;
  }

  /** Goes backwards through the tape, handing each operand the cells that still need it. */
  finish(layers: ReadonlyMap<number, LayerPaint>): void {
    const { steps, length } = this.#tape;
    const masks = this.#masks;
    // The cells that need each earlier operand, which the sweep has yet to come to.
    const waiting = this.#waiting;
    let unhidden = EVERY_CELL;
    let needed = 0;
    for (let at = length - 1; at >= 0; at--) {
      const kind = steps[at] & STEP_MASK;
      const low = masks[at] & EVERY_CELL;
      const high = masks[at] >>> EARLIER_SHIFT;
      if (kind === Step.join) {
        // If both could go, the earlier one stands in for them.
        const keepsEarlier = needed & (low | ~high);
        waiting.push(keepsEarlier);
        needed &= ~low;
        masks[at] = needed & keepsEarlier;
      } else if (kind === Step.layer) {
        const { color, opacity } = layers.get(steps[at] >> STEP_BITS) as LayerPaint;
        masks[at] = unhidden & ~low;
        needed = masks[at] & ~high;
        if (color[3] * opacity === 1) unhidden &= ~high;
      } else {
        masks[at] = needed;
        if (kind === Step.leaf) needed = waiting.pop() ?? 0;
      }
    }
  }

  /** The tape of one cell. It holds until the next is asked for. */
  tapeOf(cell: number): Tape {
    const { steps, length } = this.#tape;
    const masks = this.#masks;
    const kept = this.#part.steps;
    let count = 0;
    for (let at = 0; at < length; at++) {
      kept[count] = steps[at];
      count += (masks[at] >> cell) & 1;
    }
    this.#part.length = count;
    return this.#part;
  }
}
