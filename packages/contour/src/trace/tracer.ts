import type { Bounds } from '@isofield/field';
import { hypot } from '@isofield/field/internal';
import { Estimate, type Term } from '../terms/term.ts';
import { followBranch } from './branch.ts';
import { BOTTOM, type Crossing, findCrossings, LEFT, pairCrossings, RIGHT, TOP } from './crossings.ts';
import type { Curve } from './curve.ts';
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

type Finding = readonly Patch[] | Term;
const NOTHING: Finding = [];
const isSettled = (finding: Finding): finding is readonly Patch[] => Array.isArray(finding);

type Cell = [term: Term, left: number, top: number, right: number, bottom: number];

/**
 * Halves a region until each cell is empty or simple, and traces those. On the way back up it ties the loose ends along
 * each cut, so no cell needs to know its neighbours and no tree is kept.
 */
export class Tracer {
  readonly #patch: Patch;
  readonly #estimate = new Estimate();
  readonly #survey: Survey;
  readonly #strands = new Strands();
  /** The strands' loose ends. */
  readonly #ends: Crossing[] = [];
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
    this.#survey = new Survey(this.#patch);
  }

  trace(): Curve[] {
    this.#visit(this.root, ...this.region);
    return this.#strands.curves(this.#patch.precision.hair);
  }

  #visit(whole: Term, left: number, top: number, right: number, bottom: number): void {
    if (++this.#cells === CELLS_BEFORE_FORECAST ? this.#forecast() > MAX_CELLS : this.#cells > MAX_CELLS)
      this.refuse();
    const term = this.#examine(whole, left, top, right, bottom);
    if (isSettled(term)) {
      for (const patch of term) this.#traceCell(patch);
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

  /** What to trace in a cell, or else the term for its halves. */
  #examine(whole: Term, left: number, top: number, right: number, bottom: number): Finding {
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
    if (estimate.low > level || estimate.high < level) return NOTHING;
    patch.set(term, left, top, right, bottom);
    const isSquat = aspect < 2.01 || patch.size <= precision.leastCell;
    return (isSquat && this.#survey.look(term, estimate)) || term;
  }

  #traceCell(patch: Patch): void {
    const strands = this.#strands;
    const crossings = pairCrossings(findCrossings(patch, this.#ends));
    for (let at = 0; at < crossings.length; at += 2) {
      const entry = crossings[at];
      const exit = crossings[at + 1];
      entry.sample = strands.begin(entry.spot);
      followBranch(patch, strands, entry.spot, exit.spot);
      exit.sample = strands.count - 1;
      this.#ends.push(entry, exit);
    }
    if (strands.count > MAX_CELLS) this.refuse();
  }

  /**
   * Ties the ends on the cut between two halves, whose ends start at `base` and `middle`. In order along the cut, each
   * belongs with the next: its twin from across the cut, or the other end of a bulge too slight for that side to see.
   */
  #tie(base: number, middle: number, isWide: boolean): void {
    const ends = this.#ends;
    const onCut: Crossing[] = [];
    let kept = base;
    for (let at = base; at < ends.length; at++) {
      const cutSide = at < middle ? (isWide ? RIGHT : BOTTOM) : isWide ? LEFT : TOP;
      if (ends[at].side === cutSide) onCut.push(ends[at]);
      else ends[kept++] = ends[at];
    }
    while (ends.length > kept) ends.pop();
    if (onCut.length === 0) return;
    if (onCut.length > 2) onCut.sort(isWide ? (a, b) => a.spot.y - b.spot.y : (a, b) => a.spot.x - b.spot.x);
    let waiting = 0;
    for (const end of onCut) {
      const other = onCut[Math.max(waiting - 1, 0)];
      if (waiting === 0 || other.enters === end.enters) onCut[waiting++] = end;
      else {
        waiting--;
        if (end.enters) this.#strands.link(other.sample, end.sample);
        else this.#strands.link(end.sample, other.sample);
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
        if (isSettled(term)) return [];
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
