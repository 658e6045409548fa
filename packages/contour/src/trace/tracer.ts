// Traces a level curve of a field by halving the plane into cells. A snag is a cell's side that happens to lie along an
// edge or a seam of the field, where it can't be told which cell the curve is in.
import type { Bounds } from '@isofield/field';
import { hypot } from '@isofield/field/internal/geometry';
import { Estimate, type Term } from '../terms/term.ts';
import { followBranch } from './branch.ts';
import { type Crossing, findCrossings, pairCrossings } from './crossings.ts';
import type { Curve } from './curve.ts';
import { type Cell, forecastCells } from './forecast.ts';
import type { Patch } from './patch.ts';
import { findSnag, type Snag } from './snag.ts';
import { Strands } from './strands.ts';
import { Survey } from './survey.ts';
import { tieEnds } from './tie.ts';

/** The most cells that one contour may look at. */
export const MAX_CELLS = 50_000_000;
/** After this many cells, it is worth finding out whether the rest will be too many. */
const CELLS_BEFORE_FORECAST = 250_000;

/** How far a side is moved off each snag in turn, as a share of its cell. After the last, it stays. */
const MOVES = [0, -0.0138, 0.0223, -0.0331];

/** A term holds this much further out than its cell's corners, for curves that bulge out of it. */
const OVERHANG = 1.13;

type Finding = readonly Patch[] | Term;
const NOTHING: Finding = [];
const isSettled = (finding: Finding): finding is readonly Patch[] => Array.isArray(finding);

/**
 * Halves a region until each cell is empty or simple, and traces those. On the way back up it ties the loose ends along
 * each cut, so no cell needs to know its neighbours and no tree is kept. If a cut turns out to lie on an edge or a
 * seam, it is moved, and its halves are traced afresh.
 */
export class Tracer {
  readonly #patch: Patch;
  readonly #estimate = new Estimate();
  readonly #survey: Survey;
  readonly #strands = new Strands();
  /** The strands' loose ends. */
  readonly #ends: Crossing[] = [];
  /** The places of sides that have had their last move. */
  readonly #fixed = new Set<number>();
  /** How many cells it has looked at. */
  cells = 0;

  /** `refuse` throws the error for a contour that needs too many cells. */
  constructor(
    private readonly root: Term,
    private readonly region: Bounds,
    patch: Patch,
    private readonly refuse: () => never,
  ) {
    this.#patch = patch;
    this.#survey = new Survey(this.#patch);
  }

  trace(): Curve[] {
    const { region } = this;
    const size = Math.max(region[2] - region[0], region[3] - region[1]);
    for (const move of MOVES) {
      const margin = Math.abs(move) * size;
      const sides: Bounds = [region[0] - margin, region[1] - margin, region[2] + margin, region[3] + margin];
      if (move === MOVES[MOVES.length - 1]) for (const side of sides) this.#fixed.add(side);
      if (!this.#visit(this.root, ...sides)) break;
      this.#strands.count = this.#ends.length = 0;
    }
    return this.#strands.curves(this.#patch.precision.hair);
  }

  /** Traces a cell, unless there is a snag on one of its sides. */
  #visit(whole: Term, left: number, top: number, right: number, bottom: number): Snag | undefined {
    if (++this.cells === CELLS_BEFORE_FORECAST ? this.#forecast() > MAX_CELLS : this.cells > MAX_CELLS)
      this.refuse();
    const term = this.#examine(whole, left, top, right, bottom);
    if (isSettled(term)) return this.#traceCell(term);
    const base = this.#ends.length;
    const samples = this.#strands.count;
    const isWide = right - left > bottom - top;
    for (let move = 0; ; move++) {
      const cut = isWide
        ? (left + right) / 2 + MOVES[move] * (right - left)
        : (top + bottom) / 2 + MOVES[move] * (bottom - top);
      if (move === MOVES.length - 1) this.#fixed.add(cut);
      let snag = this.#visit(term, left, top, isWide ? cut : right, isWide ? bottom : cut);
      const middle = this.#ends.length;
      snag ??= this.#visit(term, isWide ? cut : left, isWide ? top : cut, right, bottom);
      if (!snag && this.#ends.length > base) tieEnds(this.#ends, base, middle, isWide, this.#strands);
      if (!snag || cut !== (isWide ? snag.x : snag.y)) return snag;
      this.#ends.length = base;
      this.#strands.count = samples;
    }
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

  #traceCell(patches: readonly Patch[]): Snag | undefined {
    const strands = this.#strands;
    for (const patch of patches) {
      const snag = findSnag(patch);
      if (snag && !Object.values(snag).some((place) => this.#fixed.has(place))) return snag;
      const crossings = pairCrossings(findCrossings(patch, this.#ends));
      for (let at = 0; at < crossings.length; at += 2) {
        const entry = crossings[at];
        const exit = crossings[at + 1];
        entry.sample = strands.begin(entry.spot);
        followBranch(patch, strands, entry.spot, exit.spot);
        exit.sample = strands.count - 1;
        this.#ends.push(entry, exit);
      }
    }
    if (strands.count > MAX_CELLS) this.refuse();
    return undefined;
  }

  #forecast(): number {
    const termForHalves = (cell: Cell) => {
      const finding = this.#examine(...cell);
      return isSettled(finding) ? undefined : finding;
    };
    return forecastCells([this.root, ...this.region], termForHalves, MAX_CELLS);
  }
}
