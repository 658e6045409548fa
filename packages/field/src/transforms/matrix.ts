import type { Vec4 } from '../scalar.ts';

/** An affine map as canvas writes it: x′ = a·x + c·y + e and y′ = b·x + d·y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** The map that applies `inner` and then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  return [
    outer[0] * inner[0] + outer[2] * inner[1],
    outer[1] * inner[0] + outer[3] * inner[1],
    outer[0] * inner[2] + outer[2] * inner[3],
    outer[1] * inner[2] + outer[3] * inner[3],
    outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
    outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
  ];
}

/** The most that a map stretches any direction: the sum of its turning part and its mirroring part. */
export function largestStretch(a: number, b: number, c: number, d: number): number {
  const turning = Math.sqrt((a + d) * (a + d) + (b - c) * (b - c));
  const mirroring = Math.sqrt((a - d) * (a - d) + (b + c) * (b + c));
  return (turning + mirroring) / 2;
}

/** A transform, ready for evaluating through. */
export interface Mapping {
  readonly forward: Matrix;
  readonly inverse: Matrix;
  /** The least that the map stretches any direction. A value times this never overstates a distance. */
  readonly scale: number;
  /** Whether it squashes the plane to a line or a point, and so has been nudged. */
  readonly isFlat: boolean;
}

/** A map that squashes the plane flat is taken at this scale instead, which gives the limiting field. */
export const FLATTEST = 1e-9;

/** The least that a map stretches any direction. */
export function leastStretch(a: number, b: number, c: number, d: number): number {
  return Math.abs(a * d - b * c) / largestStretch(a, b, c, d);
}

/** The linear part of a map as it is or, if it has no inverse, nudged until it does. */
export function invertible(a: number, b: number, c: number, d: number, out: Vec4): void {
  const largest = largestStretch(a, b, c, d);
  const isPoint = largest < FLATTEST / 2;
  const isFlat = !isPoint && leastStretch(a, b, c, d) < (largest * FLATTEST) / 2;
  // Adding the cofactors restores the direction that was lost, and all but leaves the other alone.
  const lift = isFlat ? (a * d < b * c ? -FLATTEST : FLATTEST) : 0;
  out[0] = isPoint ? FLATTEST : a + lift * d;
  out[1] = isPoint ? 0 : b - lift * c;
  out[2] = isPoint ? 0 : c - lift * b;
  out[3] = isPoint ? FLATTEST : d + lift * a;
}

const linear: Vec4 = [0, 0, 0, 0];

/** Inverts a matrix. One that has no inverse is nudged until it does. */
export function toMapping(matrix: Matrix): Mapping {
  invertible(matrix[0], matrix[1], matrix[2], matrix[3], linear);
  const [a, b, c, d] = linear;
  const [, , , , e, f] = matrix;
  const determinant = a * d - b * c;
  const inverse: Matrix = [
    d / determinant,
    -b / determinant,
    -c / determinant,
    a / determinant,
    (c * f - d * e) / determinant,
    (b * e - a * f) / determinant,
  ];
  const isFlat = a !== matrix[0] || b !== matrix[1] || c !== matrix[2] || d !== matrix[3];
  return { forward: [a, b, c, d, e, f], inverse, scale: leastStretch(a, b, c, d), isFlat };
}
