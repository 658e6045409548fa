import type { Crossings } from './edge.ts';

/** Every line is looked at once in this many steps. */
const STRETCH = 16;

/** What leaving out a crossing may add to a distance, in pixels. Further from the crossing, it only gets less. */
const TOLERANCE = 0.01;

/**
 * Squared distances from the crossings of some parallel lines. At each step along the lines, they are the lower
 * envelope of a parabola for each line's nearest crossing (Felzenszwalb and Huttenlocher, 2012).
 *
 * The points nearest to one crossing form a convex region around it. So a crossing matters within a stretch of steps
 * only if it lies there, or is on the envelope at one of its ends, and most lines can be left out.
 */
export class Envelope {
  readonly #crossed: number[];
  readonly #here: Parabolas;
  readonly #ahead: Parabolas;
  /** For each line, the last step at which it was on the envelope ahead. */
  readonly #seen: Int32Array;
  #end = 0;
  #candidates: number[] = [];

  constructor(private readonly lines: Crossings) {
    this.#crossed = [...lines.keys()].filter((line) => lines[line].length > 0);
    this.#here = new Parabolas(lines);
    this.#ahead = new Parabolas(lines);
    this.#seen = new Int32Array(lines.length).fill(-1);
    this.#scout();
  }

  /** Writes the squared distance at each line, `step` along them. Steps must come one by one from 0. */
  write(step: number, squares: Float32Array, start: number): void {
    if (step === this.#end) this.#nextStretch();
    const { apexes, heights, starts } = this.#here;
    let line = this.lines.length - 1;
    for (let parabola = this.#here.build(step, this.#candidates) - 1; parabola >= 0; parabola--) {
      const slope = 2 * apexes[parabola];
      const height = heights[parabola];
      const first = starts[parabola];
      for (; line >= first; line--) squares[start + line] = height + line * (line - slope);
    }
  }

  #nextStretch(): void {
    const begin = this.#end;
    this.#end += STRETCH;
    this.#scout();
    const { nearest } = this.#ahead;
    this.#candidates = this.#crossed.filter(
      (line) => this.#seen[line] >= begin || Math.abs(nearest[line] - this.#end) <= STRETCH,
    );
  }

  /** Marks the lines on the envelope ahead, less those that their neighbours can stand in for. */
  #scout(): void {
    const { apexes, heights, starts } = this.#ahead;
    const count = this.#ahead.build(this.#end, this.#crossed);
    for (let parabola = 0, kept = 0, lowest = 0; parabola < count; parabola++) {
      if (parabola > 0 && parabola < count - 1) {
        // Without those between, the envelope is furthest off where the last one kept meets the next.
        const x = (heights[parabola + 1] - heights[kept]) / (2 * (apexes[parabola + 1] - apexes[kept]));
        while (lowest < parabola && starts[lowest + 1] <= x) lowest++;
        const least = heights[lowest] + x * (x - 2 * apexes[lowest]);
        const excess = heights[kept] + x * (x - 2 * apexes[kept]) - least;
        if (excess * excess < 4 * TOLERANCE * TOLERANCE * least) continue;
      }
      kept = lowest = parabola;
      this.#seen[apexes[parabola]] = this.#end;
    }
  }
}

/** The parabolas that are lowest somewhere between the first line and the last. */
class Parabolas {
  /** For each, its line, its value on line 0, and where it starts to be lowest. */
  readonly apexes: Int32Array;
  readonly heights: Float64Array;
  readonly starts: Float64Array;
  /** For each line, its nearest crossing, how many it has had, and the step from which the next is nearer. */
  readonly nearest: Float64Array;
  readonly #passed: Int32Array;
  readonly #until: Float64Array;

  constructor(private readonly lines: Crossings) {
    const { length } = lines;
    this.apexes = new Int32Array(length);
    this.heights = new Float64Array(length);
    this.starts = new Float64Array(length);
    this.nearest = new Float64Array(length);
    this.#passed = new Int32Array(length);
    this.#until = new Float64Array(length).fill(-1);
  }

  /** Finds them among some lines, at a step no earlier than the last, and returns how many there are. */
  build(step: number, candidates: readonly number[]): number {
    const { apexes, heights, starts, nearest } = this;
    const until = this.#until;
    const lastLine = this.lines.length - 1;
    let last = -1;
    for (let at = 0; at < candidates.length; at++) {
      const apex = candidates[at];
      while (step > until[apex]) this.#advance(apex);
      const gap = step - nearest[apex];
      const height = apex * apex + gap * gap;
      // Two parabolas differ by a straight line, and the later is lower past `rise / run`.
      let start = 0;
      for (; last >= 0; last--) {
        const rise = height - heights[last];
        const run = 2 * (apex - apexes[last]);
        if (rise <= run * starts[last]) continue;
        start = rise / run;
        break;
      }
      if (start > lastLine) continue;
      apexes[++last] = apex;
      heights[last] = height;
      starts[last] = start;
    }
    return last + 1;
  }

  #advance(line: number): void {
    const crossings = this.lines[line];
    const next = ++this.#passed[line];
    this.nearest[line] = crossings[next - 1];
    this.#until[line] = next < crossings.length ? (crossings[next - 1] + crossings[next]) / 2 : Infinity;
  }
}
