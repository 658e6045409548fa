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
}

/** A map that squashes the plane flat is taken at this scale instead, which gives the limiting field. */
const FLATTEST = 1e-9;

/** Inverts a matrix. One that has no inverse is nudged until it does. */
export function toMapping(matrix: Matrix): Mapping {
  const [a, b, c, d, e, f] = matrix;
  const determinant = a * d - b * c;
  const largest = largestStretch(a, b, c, d);
  if (largest < FLATTEST / 2) return toMapping([FLATTEST, 0, 0, FLATTEST, e, f]);
  const least = Math.abs(determinant) / largest;
  if (least < (largest * FLATTEST) / 2) {
    // Adding the cofactors restores the direction that was lost, and all but leaves the other alone.
    const lift = determinant < 0 ? -FLATTEST : FLATTEST;
    return toMapping([a + lift * d, b - lift * c, c - lift * b, d + lift * a, e, f]);
  }
  const inverse: Matrix = [
    d / determinant,
    -b / determinant,
    -c / determinant,
    a / determinant,
    (c * f - d * e) / determinant,
    (b * e - a * f) / determinant,
  ];
  return { forward: matrix, inverse, scale: least };
}
