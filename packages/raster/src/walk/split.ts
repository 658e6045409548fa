// The second half of pruning. The pruner goes forward, and notes at each join the cells that can drop an operand. A
// sweep backward then carries that down to the leaves, since a cell that drops an operand needs none of its steps. It
// meets the top layer first, so it also drops what an opaque layer hides. Each step ends up with the set of cells that
// need it.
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

export const EVERY_CELL = (1 << CELLS) - 1;

/** Which steps of a tape each of several cells needs. */
export class Split {
  /** From `#start` to `#end`, the steps that any cell needs and which cells those are. Until `finish`, the masks hold drops. */
  #steps = new Int32Array();
  #masks = new Int32Array();
  #start = 0;
  #end = 0;
  readonly #part: Tape = { steps: new Int32Array(), length: 0 };
  readonly #waiting: number[] = [];

  /** Returns the array in which to note the drops of a tape's joins and layers. */
  begin({ length }: Tape): Int32Array {
    if (this.#masks.length < length) {
      const capacity = Math.max(length, 2 * this.#masks.length);
      this.#steps = new Int32Array(capacity);
      this.#masks = new Int32Array(capacity);
      this.#part.steps = new Int32Array(capacity);
    }
    return this.#masks;
  }

  /** Goes backwards through the tape, handing each operand the cells that still need it. */
  finish({ steps, length }: Tape, everyCell: number, layers: ReadonlyMap<number, LayerPaint>): void {
    const masks = this.#masks;
    // The cells that need each earlier operand, which the sweep has yet to come to.
    const waiting = this.#waiting;
    let unhidden = everyCell;
    let needed = 0;
    // The layer that the sweep is in, and the cells where its passes paint. Its clip is needed only there.
    let layer: LayerPaint['pop'];
    let painted = 0;
    // The clipped groups that the sweep is in, and the cells where they can show. A group's clip follows its children.
    const clips: { operator: number; cells: number }[] = [];
    // Where the ends of the long lists around the sweep have gone. An end is needed only where one of its joins is.
    const closes: number[] = [];
    let start = length;
    for (let at = length - 1; at >= 0; at--) {
      const kind = steps[at] & STEP_MASK;
      const low = masks[at] & everyCell;
      const high = masks[at] >>> EARLIER_SHIFT;
      let cells = needed;
      if (kind === Step.leaf) needed = waiting.pop() ?? 0;
      else if (kind === Step.join) {
        // If both could go, the earlier one stands in for them.
        const keepsEarlier = needed & (low | ~high);
        waiting.push(keepsEarlier);
        needed &= ~low;
        cells = needed & keepsEarlier;
        if (closes.length > 0) this.#keepClose(closes, steps[at] >> STEP_BITS, cells);
      } else if (kind === Step.layer) {
        const operator = steps[at] >> STEP_BITS;
        const { color, opacity, pop, isClip, scale, group, clipped } = layers.get(operator) as LayerPaint;
        while (clips.length > 0 && clips[clips.length - 1].operator > operator) clips.pop();
        const shown = clips.length > 0 ? clips[clips.length - 1].cells : unhidden;
        if (pop !== layer) painted = 0;
        layer = pop;
        cells = scale === 0 ? 0 : (isClip && !clipped ? painted : shown) & ~low;
        if (clipped) clips.push({ operator: clipped.operator, cells });
        painted |= cells;
        needed = cells & ~high;
        if (!pop && !group && color[3] * opacity === 1) unhidden &= ~(cells & high);
      }
      if (cells === 0) continue;
      this.#steps[--start] = steps[at];
      masks[start] = kind === Step.close ? 0 : cells;
      if (kind === Step.close) closes.push(start);
    }
    this.#start = start;
    this.#end = length;
  }

  /** Keeps the end of an operator's list for some cells. The sweep has left the lists of all later operators. */
  #keepClose(closes: number[], operator: number, cells: number): void {
    const steps = this.#steps;
    while (closes.length > 0 && steps[closes[closes.length - 1]] >> STEP_BITS > operator) closes.pop();
    if (closes.length === 0) return;
    const innermost = closes[closes.length - 1];
    if (steps[innermost] >> STEP_BITS === operator) this.#masks[innermost] |= cells;
  }

  /** The tape of one cell. It holds until the next is asked for. */
  tapeOf(cell: number): Tape {
    const steps = this.#steps;
    const masks = this.#masks;
    const kept = this.#part.steps;
    let count = 0;
    for (let at = this.#start, end = this.#end; at < end; at++) {
      kept[count] = steps[at];
      count += (masks[at] >> cell) & 1;
    }
    this.#part.length = count;
    return this.#part;
  }
}
