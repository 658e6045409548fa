import { hypot } from '@isofield/field/internal/geometry';

/** The numbers of one sample: a point, and the angles at which the curve arrives and leaves, which differ at a corner. */
export const [X, Y, ARRIVAL, DEPARTURE, WORDS] = [0, 1, 2, 3, 4];

/** A turn that is a corner at any size. Between two samples, a curve turns by less than this. */
export const SHARP = 0.35;

/** Samples of a curve, close enough that it strays from their chords by a small share of the tolerance. */
export interface Curve {
  /** A closed curve ends with its first sample again. */
  readonly samples: Float64Array;
  readonly closed: boolean;
}

/** From one sample to another, by their numbers. */
export function distanceBetween(samples: ArrayLike<number>, from: number, to: number): number {
  return hypot(
    samples[to * WORDS + X] - samples[from * WORDS + X],
    samples[to * WORDS + Y] - samples[from * WORDS + Y],
  );
}

/** The number of a curve's last sample. */
export function lastOf(samples: ArrayLike<number>): number {
  return samples.length / WORDS - 1;
}

/** A copy of a closed curve's samples that starts and ends at another of them. */
export function startAt(samples: Float64Array, first: number): Float64Array {
  const turned = new Float64Array(samples.length);
  turned.set(samples.subarray(first * WORDS, samples.length - WORDS));
  turned.set(samples.subarray(0, (first + 1) * WORDS), samples.length - (first + 1) * WORDS);
  return turned;
}

/** Twice the area and the length of the loop through some of a curve's samples. The area is positive if it runs clockwise. */
export function measureLoop(samples: Float64Array, chosen?: readonly number[]): [number, number] {
  let area = 0;
  let length = 0;
  for (let index = 1, count = chosen?.length ?? lastOf(samples) + 1; index < count; index++) {
    const from = chosen ? chosen[index - 1] : index - 1;
    const to = chosen ? chosen[index] : index;
    area +=
      (samples[from * WORDS + X] - samples[X]) * (samples[to * WORDS + Y] - samples[Y]) -
      (samples[from * WORDS + Y] - samples[Y]) * (samples[to * WORDS + X] - samples[X]);
    length += distanceBetween(samples, from, to);
  }
  return [area, length];
}
