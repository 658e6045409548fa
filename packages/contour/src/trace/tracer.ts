import type { Bounds } from '@isofield/field';
import { hypot } from '@isofield/field/internal';
import { Estimate, type Term } from '../terms/term.ts';
import { followBranch } from './branch.ts';
import { BOTTOM, findCrossings, LEFT, RIGHT, TOP, takeBranch } from './crossings.ts';
import { type Curve, WORDS, X, Y } from './curve.ts';
import { Patch } from './patch.ts';
import type { Precision } from './precision.ts';
import { Strands } from './strands.ts';
import { Survey } from './survey.ts';

/** The most cells that one contour may look at. */
export const MAX_CELLS = 50_000_000;
/** After this many cells, it is worth finding out whether the rest will be too many. */
const CELLS_BEFORE_FORECAST = 250_000;
/** How many cells of each size the forecast follows. */
const FORECAST_CELLS = 512;

/** A term holds this much further out than its cell's corners, for curves that bulge out of it. */
const OVERHANG = 1.13;

/** A strand's loose end on a side of a cell, packed as `8 * sample + 4 * enters + side`. */
type End = number;
const [SIDE, ENTERS, SAMPLE_SHIFT] = [3, 4, 3];

type Cell = [term: Term, left: number, top: number, right: number, bottom: number];

/**
 * Halves a region until each cell is empty or simple, and traces those. On the way back up it ties the loose ends along
 * each cut, so no cell needs to know its neighbours and no tree is kept.
 */
export class Tracer {
  readonly #patch: Patch;
  readonly #estimate = new Estimate();
  readonly #survey = new Survey();
  readonly #strands = new Strands();
  readonly #ends: End[] = [];
  #cells = 0;

  /** `refuse` throws the error for a contour that needs too many cells. */
  constructor(
    private readonly root: Term,
    private readonly region: Bounds,
    level: number,
    precision: Precision,
    private readonly refuse: () => never,
  ) {
    this.#patch = new Patch(level, precision);
  }

  trace(): Curve[] {
    this.#visit(this.root, ...this.region);
    return this.#strands.curves(this.#patch.precision.hair);
  }

  #visit(whole: Term, left: number, top: number, right: number, bottom: number): void {
    if (++this.#cells === CELLS_BEFORE_FORECAST ? this.#forecast() > MAX_CELLS : this.#cells > MAX_CELLS)
      this.refuse();
    const term = this.#examine(whole, left, top, right, bottom);
    if (term === 'empty') return;
    if (term === 'simple') {
      this.#traceCell();
      return;
    }
    const base = this.#ends.length;
    const isWide = right - left > bottom - top;
    const cut = isWide ? (left + right) / 2 : (top + bottom) / 2;
    this.#visit(term, left, top, isWide ? cut : right, isWide ? bottom : cut);
    const middle = this.#ends.length;
    this.#visit(term, isWide ? cut : left, isWide ? top : cut, right, bottom);
    if (this.#ends.length > base) this.#tie(base, middle, isWide);
  }

  /** What a cell holds, or else the term for its halves. */
  #examine(whole: Term, left: number, top: number, right: number, bottom: number): Term | 'empty' | 'simple' {
    const patch = this.#patch;
    const estimate = this.#estimate;
    const { level, precision } = patch;
    const width = right - left;
    const height = bottom - top;
    const aspect = width > height ? width / height : height / width;
    // Every other cell is the squarer, and it is cheaper to halve the ones between than to look at them.
    if (aspect > 1.42 && aspect < 2.01 && width + height > precision.leastCell) return whole;
    const radius = (OVERHANG * hypot(width, height)) / 2;
    const reach = Math.abs(level) + precision.hair;
    const term = whole.narrow((left + right) / 2, (top + bottom) / 2, radius, reach, estimate);
    if (estimate.low > level || estimate.high < level) return 'empty';
    patch.set(term, left, top, right, bottom);
    return (aspect < 2.01 || patch.size <= precision.leastCell) && this.#survey.passes(patch, estimate)
      ? 'simple'
      : term;
  }

  #traceCell(): void {
    const strands = this.#strands;
    const crossings = findCrossings(this.#patch, this.#survey.corners, this.#survey.dip);
    while (crossings.length > 0) {
      const [entry, exit] = takeBranch(crossings);
      this.#ends.push((strands.begin(entry.spot) << SAMPLE_SHIFT) + ENTERS + entry.side);
      followBranch(this.#patch, strands, entry.spot, exit.spot);
      this.#ends.push(((strands.count - 1) << SAMPLE_SHIFT) + exit.side);
    }
    if (strands.count > MAX_CELLS) this.refuse();
  }

  /**
   * Ties the ends on the cut between two halves, whose ends start at `base` and `middle`. In order along the cut, each
   * belongs with the next: its twin from across the cut, or the other end of a bulge too slight for that side to see.
   */
  #tie(base: number, middle: number, isWide: boolean): void {
    const ends = this.#ends;
    const onCut: End[] = [];
    let kept = base;
    for (let at = base; at < ends.length; at++) {
      const cutSide = at < middle ? (isWide ? RIGHT : BOTTOM) : isWide ? LEFT : TOP;
      if ((ends[at] & SIDE) === cutSide) onCut.push(ends[at]);
      else ends[kept++] = ends[at];
    }
    while (ends.length > kept) ends.pop();
    if (onCut.length === 0) return;
    const { samples } = this.#strands;
    const axis = isWide ? Y : X;
    if (onCut.length > 2)
      onCut.sort(
        (a, b) => samples[(a >> SAMPLE_SHIFT) * WORDS + axis] - samples[(b >> SAMPLE_SHIFT) * WORDS + axis],
      );
    let waiting = 0;
    for (const end of onCut) {
      const other = onCut[waiting - 1];
      if (waiting === 0 || (other & ENTERS) === (end & ENTERS)) onCut[waiting++] = end;
      else {
        waiting--;
        const [exit, entry] = end & ENTERS ? [other, end] : [end, other];
        this.#strands.link(exit >> SAMPLE_SHIFT, entry >> SAMPLE_SHIFT);
      }
    }
  }

  /** About how many cells there will be, from an even sample of those of each size. */
  #forecast(): number {
    let cells: Cell[] = [[this.root, ...this.region]];
    let total = 0;
    for (let weight = 1; cells.length > 0 && total <= MAX_CELLS; ) {
      total += weight * cells.length;
      const halves = cells.flatMap(([whole, left, top, right, bottom]): Cell[] => {
        const term = this.#examine(whole, left, top, right, bottom);
        if (typeof term === 'string') return [];
        const x = (left + right) / 2;
        const y = (top + bottom) / 2;
        const isWide = right - left > bottom - top;
        return [
          [term, left, top, isWide ? x : right, isWide ? bottom : y],
          [term, isWide ? x : left, isWide ? top : y, right, bottom],
        ];
      });
      // An irrational stride falls in step with no pattern.
      const stride = halves.length > FORECAST_CELLS ? (Math.SQRT2 * halves.length) / FORECAST_CELLS : 1;
      cells = Array.from(
        { length: halves.length / stride },
        (_, index) => halves[Math.floor(index * stride)],
      );
      weight *= halves.length / cells.length;
    }
    return total;
  }
}
