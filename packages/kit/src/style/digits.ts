// The centre lines of ten digits, 100 tall. They stand in one fixed strip, which slides behind a window as on an
// odometer. So a digit that changes moves one transform, and builds nothing.
import { annulus, arc, box, type Field, ring, type Scalar, segment, translate, union } from '@isofield/field';
import { divide, multiply, subtract } from '@isofield/field/animate';

/** The width of the widest centre line. All digits take the same room, so a number that counts does not jitter. */
export const CELL = 60;

/** Between the strokes of neighbours. */
export const GAP = 11;

/** From one digit of the strip to the next. A digit's field is a true distance up to half as far. */
export const PITCH = 800;

/** The width of the stroke that is this share of a digit's full height. */
export const penFor = (weight: Scalar): Scalar => divide(multiply(weight, 100), subtract(1, weight));

type At = readonly [number, number];

const DEGREE = Math.PI / 180;

const lines = (...points: At[]): Field[] =>
  points.slice(1).map((to, index) => segment({ from: points[index], to }));
const loop = (center: At, radius: number): Field => annulus({ center, radius, width: 0 });

/** Clockwise between two angles, in degrees. */
const bow = (center: At, radius: number, from: number, to: number): Field =>
  arc({ center, radius, width: 0, start: from * DEGREE, sweep: (to - from) * DEGREE });

// Each line that meets a curve ends on it. Those of 2, 6 and 9 are tangents.
const DIGITS: Field[][] = [
  [ring(box({ size: [58, 100], cornerRadius: 29 }), 0)],
  lines([-20, -32], [8, -50], [8, 50]),
  [bow([0, -23], 27, 195, 400.6), ...lines([20.5, -5.43], [-27, 50], [28, 50])],
  [...lines([-24, -50], [24, -50], [-6.21, -9.54]), bow([-1, 20], 30, -100, 152)],
  [...lines([0, -50], [-30, 25], [30, 25]), ...lines([16, -6], [16, 50])],
  [...lines([23, -50], [-17, -50], [-22.75, -4.04]), bow([-2, 19], 31, -132, 146)],
  [loop([0, 20], 30), ...lines([10, -50], [-25.11, 3.58])],
  lines([-27, -50], [28, -50], [-10, 50]),
  [loop([0, -27], 23), loop([0, 23], 27)],
  [loop([0, -20], 30), ...lines([-10, 50], [25.11, -3.58])],
];

export const STRIP = union(
  DIGITS.map((strokes, digit) =>
    translate(strokes.length > 1 ? union(strokes) : strokes[0], [0, digit * PITCH]),
  ),
);
