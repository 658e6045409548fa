import type { Crossings } from './edge.ts';

/**
 * Squared distances from the crossings of some parallel lines. At each step along the lines, they are the lower
 * envelope of a parabola for each line's nearest crossing (Felzenszwalb and Huttenlocher, 2012).
 */
export class Envelope {
  /** The lines that the edge crosses. For each, its nearest crossing, that one's index, and where the next is nearer. */
  readonly #crossed: Int32Array;
  readonly #nearest: Float64Array;
  readonly #index: Int32Array;
  readonly #until: Float64Array;
  /** The parabolas that are lowest somewhere: each one's line, its value on line 0, and where it starts to be. */
  readonly #apexes: Float64Array;
  readonly #heights: Float64Array;
  readonly #starts: Int32Array;

  constructor(private readonly lines: Crossings) {
    this.#crossed = Int32Array.from([...lines.keys()].filter((line) => lines[line].length > 0));
    const { length } = this.#crossed;
    this.#nearest = new Float64Array(length);
    this.#index = new Int32Array(length).fill(-1);
    this.#until = new Float64Array(length).fill(-1);
    this.#apexes = new Float64Array(length);
    this.#heights = new Float64Array(length);
    this.#starts = new Int32Array(length);
  }

  /** Writes the squared distance at each line, `step` along them, `stride` apart. Steps must come in rising order. */
  write(step: number, squares: Float32Array, start: number, stride: number): void {
    const apexes = this.#apexes;
    const heights = this.#heights;
    const starts = this.#starts;
    let line = this.lines.length - 1;
    for (let parabola = this.#build(step), at = start + line * stride; parabola >= 0; parabola--) {
      const slope = 2 * apexes[parabola];
      const height = heights[parabola];
      for (const first = starts[parabola]; line >= first; line--, at -= stride)
        squares[at] = height + line * (line - slope);
    }
  }

  /** Keeps only the parabolas that are lowest on some line (Meijster et al., 2000), and returns the last one's index. */
  #build(step: number): number {
    const crossed = this.#crossed;
    const nearest = this.#nearest;
    const until = this.#until;
    const apexes = this.#apexes;
    const heights = this.#heights;
    const starts = this.#starts;
    const lastLine = this.lines.length - 1;
    let last = -1;
    for (let at = 0; at < crossed.length; at++) {
      while (step > until[at]) this.#advance(at);
      const apex = crossed[at];
      const gap = step - nearest[at];
      const height = apex * apex + gap * gap;
      // Two parabolas differ by a straight line, and the later is lower past `rise / run`.
      let start = 0;
      for (; last >= 0; last--) {
        const rise = height - heights[last];
        const run = 2 * (apex - apexes[last]);
        if (rise < run * starts[last]) continue;
        start = rise >= run * lastLine ? -1 : ((rise / run) | 0) + 1;
        break;
      }
      if (start < 0) continue;
      apexes[++last] = apex;
      heights[last] = height;
      starts[last] = start;
    }
    return last;
  }

  #advance(at: number): void {
    const crossings = this.lines[this.#crossed[at]];
    const index = ++this.#index[at];
    this.#nearest[at] = crossings[index];
    this.#until[at] = index + 1 < crossings.length ? (crossings[index] + crossings[index + 1]) / 2 : Infinity;
  }
}
