import { STEPS, spend } from '../tree/work.ts';

/** The most crossings in one shape, besides four for each of its edges. */
const MAX_CROSSINGS = 500_000;

/** The most times that two edges of one shape may be compared. */
const MAX_COMPARISONS = 50_000_000;

/** Counts the work of untangling a shape's edges, and throws at a limit. */
export class Effort {
  readonly #mostCrossings: number;
  #crossings = 0;
  #comparisons = 0;

  constructor(
    readonly owner: string,
    edges: number,
  ) {
    this.#mostCrossings = MAX_CROSSINGS + 4 * edges;
    spend(STEPS.point * edges);
  }

  cross(): void {
    spend(STEPS.crossing);
    if (++this.#crossings > this.#mostCrossings) {
      throw new RangeError(
        `${this.owner}: its edges cross more often than the limit of ${MAX_CROSSINGS}, and four for each edge`,
      );
    }
  }

  compare(): void {
    spend(STEPS.comparison);
    if (++this.#comparisons > MAX_COMPARISONS) {
      throw new RangeError(
        `${this.owner}: its edges are so tangled that they pass the limit of ${MAX_COMPARISONS} comparisons`,
      );
    }
  }
}
