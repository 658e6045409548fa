import { WORDS, X, Y } from '../trace/curve.ts';
import { Edge } from './edge.ts';

/** A way to stand in for samples with few edges. A *span* runs from one sample to a later one. */
export interface Style {
  readonly tolerance: number;
  /** Whether its edges may be arcs. */
  readonly bends: boolean;
  /** The samples of a loop with no corner, starting at a good place. */
  open(samples: Float64Array): Float64Array;
  /** Where the span that starts at `from` should end, by `limit` at the latest. */
  reach(samples: Float64Array, from: number, limit: number): number;
  edges(samples: Float64Array, from: number, to: number): Edge[];
}

/** Adds the ends of the spans that cover a stretch. */
export function cover(style: Style, samples: Float64Array, from: number, to: number, cuts: number[]): void {
  for (let at = from; at < to; ) {
    at = style.reach(samples, at, to);
    cuts.push(at);
  }
}

/** The furthest sample after `from` that `fits`, by doubling and then halving. The very next one always does. */
export function furthest(from: number, limit: number, fits: (to: number) => boolean): number {
  let good = from + 1;
  let bad = limit + 1;
  while (bad - good > 1) {
    const next = bad > limit ? Math.min(limit, 2 * good - from) : (good + bad) >> 1;
    if (fits(next)) good = next;
    else bad = next;
  }
  return good;
}

export function edgeBetween(samples: Float64Array, from: number, to: number, bulge: number): Edge {
  const start = from * WORDS;
  const end = to * WORDS;
  return new Edge(samples[start + X], samples[start + Y], samples[end + X], samples[end + Y], bulge);
}

/** Directions that differ by less than this are the same. */
export const ALIGNED = 1e-4;
