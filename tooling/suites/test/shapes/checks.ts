// Each check yields a sentence for each thing that is wrong in one trial.
import * as field from '@isofield/field';
import type { ShapeDefinition } from '@isofield/field/internal/tree';
import { between, type Point, polar } from './pieces.ts';
import type { Trial } from './trials.ts';

export type Check = (definition: ShapeDefinition, trial: Trial) => Iterable<string>;

/** How far a value may be off in f64, as a share of the shape's size. */
const TOLERANCE = 1e-6;
/** Nearer to the boundary than this, an outline's sampled points cannot tell inside from outside. */
const SIGN_TOLERANCE = 1e-3;

export const checkDistance: Check = function* ({ name, exact }, { options, outline, size, points }) {
  const shape = field[name](options);
  for (const point of points) {
    const value = field.evaluate(shape, ...point);
    const { distance, isBuried } = outline.measure(point);
    const excess = (Math.abs(value) - Math.abs(distance)) / size;
    const hasSign = Math.abs(distance) < SIGN_TOLERANCE * size || Math.sign(value) === Math.sign(distance);
    if (!(hasSign && (exact ? Math.abs(excess) : excess) <= TOLERANCE))
      yield `${value} at ${point}, not ${distance}`;
    else if (exact && isBuried) yield `${value} at ${point}, which is deeper inside than that`;
  }
};

/** Walks from each point to the next, so that a jump anywhere between them shows. */
export const checkLipschitz: Check = function* ({ kernel }, { numbers, size, points }) {
  const STEPS = 40;
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    const allowed = between(from, to) / STEPS + TOLERANCE * size;
    let last = kernel(...from, ...numbers);
    for (let step = 1; step <= STEPS; step++) {
      const x = from[0] + ((to[0] - from[0]) * step) / STEPS;
      const y = from[1] + ((to[1] - from[1]) * step) / STEPS;
      const value = kernel(x, y, ...numbers);
      if (!(Math.abs(value - last) <= allowed))
        yield `goes from ${last} to ${value} within ${allowed} of ${x},${y}`;
      last = value;
    }
  }
};

export const checkBounds: Check = function* ({ name }, { options, outline, size }) {
  const samples = outline.pieces.flatMap(({ points }) => points);
  for (const [level, rotation] of [
    [0, 0],
    [0, 2.2],
    [0.3 * size, 0],
    [0.3 * size, -0.6],
  ]) {
    const shape = field[name]({ ...options, rotation });
    const box = field.bounds(shape, { level });
    for (const [side, [dx, dy]] of [
      [-1, 0],
      [0, -1],
      [1, 0],
      [0, 1],
    ].entries()) {
      const subject = `side ${side} of ${box}, at level ${level} and turned by ${rotation},`;
      const claimed = box[side] * (dx + dy);
      const [localX, localY] = polar(1, Math.atan2(dy, dx) - rotation);
      const furthest = samples.reduce((most, [x, y]) => Math.max(most, x * localX + y * localY), -Infinity);
      const reach = furthest + outline.margin + level;
      if (claimed === Infinity) {
        const goesOn =
          reach > 3 * size || outline.measure([20 * size * localX, 20 * size * localY]).distance < 0;
        if (!(outline.isEndless && goesOn)) yield `${subject} should end`;
        continue;
      }
      if (!(claimed >= reach - TOLERANCE * size)) yield `${subject} cuts the outline at ${reach}`;
      // Two sides that are each off by a tenth of half the box.
      if (claimed > reach + 0.1 * (size + level)) yield `${subject} is far from the outline at ${reach}`;
      for (let along = -2 * size; along <= 2 * size; along += size / 6) {
        const value = field.evaluate(shape, dx * claimed + dy * along, dy * claimed + dx * along);
        if (value < level - TOLERANCE * size) yield `${subject} has the value ${value} on it`;
      }
    }
  }
};

const REFLECTIONS: ((point: Point) => Point)[] = [
  ([x, y]) => [-x, y],
  ([x, y]) => [x, -y],
  ([x, y]) => [-x, -y],
];

/** Whatever symmetry the outline has, the kernel must have too. */
export const checkSymmetry: Check = function* ({ kernel }, { numbers, outline, size, points }) {
  const isSame = (a: number, b: number, share: number) => Math.abs(a - b) <= share * size;
  const distanceAt = (point: Point) => outline.measure(point).distance;
  for (const reflect of REFLECTIONS) {
    const differing = points.find(
      (point) => !isSame(kernel(...point, ...numbers), kernel(...reflect(point), ...numbers), 2 * TOLERANCE),
    );
    if (differing && points.every((point) => isSame(distanceAt(point), distanceAt(reflect(point)), 1e-9)))
      yield `differs between ${differing} and ${reflect(differing)}`;
  }
};

/** A kernel's arguments, with the point and every length multiplied. */
export function scaledRow(
  { options }: ShapeDefinition,
  numbers: number[],
  point: Point,
  scale: number,
): number[] {
  const units = Object.values(options).flatMap((option) => [option.default].flat().map(() => option.unit));
  const scaled = numbers.map((number, index) => (units[index] === 'length' ? number * scale : number));
  return [point[0] * scale, point[1] * scale, ...scaled];
}

export const checkScaling: Check = function* (definition, { numbers, size, points }) {
  for (const point of points) {
    const expected = definition.kernel(...point, ...numbers);
    for (const scale of [1e-3, 1e4]) {
      const value = definition.kernel(...scaledRow(definition, numbers, point, scale)) / scale;
      if (!(Math.abs(value - expected) <= TOLERANCE * size))
        yield `${value} at ${point} × ${scale}, not ${expected}`;
    }
  }
};
