// The centre lines of ten digits, 100 tall. They stand in one fixed strip, which slides behind a window as on an
// odometer. So a digit that changes moves one transform, and builds nothing.
import { arc, instances, type Scalar, segment, union } from '@isofield/field';
import { divide, multiply, subtract } from '@isofield/field/animate';

/** The width of the widest centre line. All digits take the same room, so a number that counts does not jitter. */
export const CELL = 60;

/** Between the strokes of neighbours. */
export const GAP = 11;

/** From one digit of the strip to the next. A digit's field is a true distance up to half as far. */
export const PITCH = 800;

/** The width of the stroke that is this share of a digit's full height. */
export const penFor = (weight: Scalar): Scalar => divide(multiply(weight, 100), subtract(1, weight));

/** A digit, then x and y of each end. A line that meets a curve ends on it, and those of 2, 6 and 9 are tangents. */
const LINES = [
  [0, -29, -21, -29, 21],
  [0, 29, -21, 29, 21],
  [1, -20, -32, 8, -50],
  [1, 8, -50, 8, 50],
  [2, 20.5, -5.43, -27, 50],
  [2, -27, 50, 28, 50],
  [3, -24, -50, 24, -50],
  [3, 24, -50, -6.21, -9.54],
  [4, 0, -50, -30, 25],
  [4, -30, 25, 30, 25],
  [4, 16, -6, 16, 50],
  [5, 23, -50, -17, -50],
  [5, -17, -50, -22.75, -4.04],
  [6, 10, -50, -25.11, 3.58],
  [7, -27, -50, 28, -50],
  [7, 28, -50, -10, 50],
  [9, -10, 50, 25.11, -3.58],
];

/** A digit, then x and y of the centre, the radius, and the start and the sweep in degrees. */
const ARCS = [
  [0, 0, -21, 29, 180, 180],
  [0, 0, 21, 29, 0, 180],
  [2, 0, -23, 27, 195, 205.6],
  [3, -1, 20, 30, -100, 252],
  [5, -2, 19, 31, -132, 278],
  [6, 0, 20, 30, 0, 360],
  [8, 0, -27, 23, 0, 360],
  [8, 0, 23, 27, 0, 360],
  [9, 0, -20, 30, 0, 360],
];

const numbersIn = (rows: number[][], column: number, unit = 1) =>
  Float32Array.from(rows, (row) => row[column] * unit);

const pointsIn = (rows: number[][], column: number) =>
  Float32Array.from(rows.flatMap((row) => [row[column], row[column + 1] + row[0] * PITCH]));

// As instances they are two short loops in an exported shader, which compiles far sooner than 26 shapes for each place.
export const STRIP = union([
  instances(segment, { from: pointsIn(LINES, 1), to: pointsIn(LINES, 3) }),
  instances(arc, {
    center: pointsIn(ARCS, 1),
    radius: numbersIn(ARCS, 3),
    start: numbersIn(ARCS, 4, Math.PI / 180),
    sweep: numbersIn(ARCS, 5, Math.PI / 180),
    width: 0,
  }),
]);
