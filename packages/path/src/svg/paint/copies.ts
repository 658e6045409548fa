import { type Matrix, multiply, toMapping } from '@isofield/field/internal/geometry';
import type { Segment } from '../../segment.ts';
import { moved, type Region } from './regions.ts';

/** A path of fewer segments is built again for each copy, which is quick and keeps its layer a plain outline. */
const LEAST_SHARED = 32;

/** Builds a long path once, and moves that outline to each copy of the same size and shape. */
export class Copies {
  readonly #built = new Map<readonly Segment[], Map<string, { region: Region; matrix: Matrix }>>();

  /** The region that `build` makes of a path under a matrix. `manner` is all else that it depends on. */
  regionOf(segments: readonly Segment[], matrix: Matrix, manner: unknown, build: () => Region): Region {
    if (segments.length < LEAST_SHARED) return build();
    const known = this.#built.get(segments) ?? new Map();
    this.#built.set(segments, known);
    const key = JSON.stringify([distortionOf(matrix), manner]);
    const first = known.get(key);
    if (first) return moved(first.region, multiply(matrix, toMapping(first.matrix).inverse));
    const region = build();
    known.set(key, { region, matrix });
    return region;
  }
}

/** What a matrix does to lengths and angles. Two that agree in this differ only by a move, a turn or a mirror. */
function distortionOf([a, b, c, d]: Matrix): string[] {
  const size = a * a + b * b + c * c + d * d;
  const shares = [(a * a + b * b) / size, 1 + (a * c + b * d) / size];
  return [size, ...shares].map((number) => number.toPrecision(12));
}
