// Fields that declare nothing, for tests that compare with brute force.
import {
  box,
  circle,
  subtract as cut,
  type Field,
  polygon,
  repeat,
  repeatPolar,
  segment,
  star,
  union,
} from '@isofield/field';
import {
  abs,
  add,
  divide,
  floor,
  fract,
  length,
  max,
  mix,
  multiply,
  sin,
  step,
  subtract,
  xOf,
  yOf,
} from '@isofield/field/animate';
import { defineShape, type KernelTerm } from '@isofield/field/custom';
import { cell, displace, formula, fractalNoise, position, random, warp } from '@isofield/field/spatial';

const [x, y] = [xOf(position), yOf(position)];

export const ownShape = (value: KernelTerm): Field =>
  defineShape({ functions: [{ name: 'own', parameters: ['x', 'y'], body: [['return', value]] }] })();

const squared = (term: KernelTerm) => ['multiply', term, term];
const fivePointed = star({ count: 5, radius: 50, innerRadius: 22 });

/** Each lies within ±100, and has no part that is thinner than about 1. */
export const VARIED: Record<string, Field> = {
  'a steep ellipse': formula(subtract(add(multiply(x, x, 40), multiply(y, y, 250)), 90_000)),
  'a shallow disc': formula(multiply(subtract(multiply(length(position), length(position)), 900), 1e-5)),
  'a shallow cone': formula(subtract(divide(length(position), 40), 1)),
  'a disc that is flat at its edge': formula(multiply(...Array(3).fill(subtract(length(position), 40)))),
  'a triangle of half-planes': formula(max(subtract(x, 30), subtract(y, 20), subtract(-15, add(x, y)))),
  'two metaballs': formula(
    subtract(1, add(divide(20, length(position)), divide(10, length(subtract(position, [55, 10]))))),
  ),
  'a disc that jumps': formula(subtract(step(40, length(subtract(position, [7, 3]))), 0.5)),
  'stairs that jump': formula(
    max(subtract(floor(divide(x, 11)), add(floor(divide(y, 13)), 0.5)), subtract(length(position), 60)),
  ),
  'a sawtooth': formula(
    max(
      subtract(fract(divide(add(x, multiply(y, 0.4)), 23)), 0.6),
      subtract(abs(x), 50),
      subtract(abs(y), 30),
    ),
  ),
  'an eroded star': displace(fivePointed, multiply(subtract(fractalNoise({ size: 30, octaves: 2 }), 0.5), 8)),
  'a waving box': warp(box({ size: [90, 30] }), add(position, [0, multiply(sin(divide(x, 6)), 9)])),
  'a circle that swells': circle({ radius: add(40, multiply(x, 0.3)), center: [5, -8] }),
  'a varied grid': repeat(circle({ radius: mix(4, 12, random(cell)) }), { spacing: 32, count: 4 }),
  'a grid that grows': repeat(
    box({ size: [add(6, multiply(xOf(cell), 6)), 14], rotation: multiply(random(cell), 3) }),
    { spacing: 36, count: [4, 3], tiling: 'mirrored' },
  ),
  'scattered dots': repeat(
    circle({ radius: 3, center: [mix(-12, 12, random(cell)), mix(-12, 12, random(add(cell, 9)))] }),
    { spacing: 32, count: 5 },
  ),
  'a ring of turned triangles': repeatPolar(
    polygon({
      points: [
        [0, 0],
        [20, 0],
        [0, 15],
      ],
      center: [55, 0],
      rotation: xOf(cell),
    }),
    { count: 7 },
  ),
  "a user's heart": ownShape([
    'subtract',
    ['pow', ['subtract', ['add', squared(['divide', 'x', 50]), squared(['divide', 'y', 50])], 1], 3],
    ['multiply', squared(['divide', 'x', 50]), ['pow', ['divide', 'y', 50], 3]],
  ]),
  "a user's flower, with a hole": cut(
    ownShape([
      'subtract',
      ['hypot', 'x', 'y'],
      ['add', 50, ['multiply', 12, ['cos', ['multiply', 6, ['atan2', 'y', 'x']]]]],
    ]),
    circle({ radius: 10 }),
  ),
  "a user's shape with a NaN at its middle": ownShape([
    'subtract',
    ['hypot', 'x', 'y'],
    ['add', 40, ['divide', ['multiply', 10, 'x'], ['hypot', 'x', 'y']]],
  ]),
};

/** A line of no width beside a formula. */
export const WITH_A_LINE = union([segment({ from: [-80, 60], to: [80, 70] }), VARIED['a steep ellipse']]);

/** Points of the edge, where the sign changes between neighbours on a grid over ±100. */
export function edgePoints(valueAt: (x: number, y: number) => number, spacing: number): [number, number][] {
  const count = Math.round(200 / spacing);
  const place = (index: number) => -100.0137 + index * spacing;
  const isInside = Array.from({ length: count + 1 }, (_, row) =>
    Array.from({ length: count + 1 }, (_, column) => valueAt(place(column), place(row)) < 0),
  );
  const points: [number, number][] = [];
  for (let row = 0; row < count; row++) {
    for (let column = 0; column < count; column++) {
      for (const [right, down] of [
        [1, 0],
        [0, 1],
      ]) {
        if (isInside[row][column] === isInside[row + down][column + right]) continue;
        const at = (share: number): [number, number] => [
          place(column + share * right),
          place(row + share * down),
        ];
        let [from, to] = [0, 1];
        for (let turn = 0; turn < 20; turn++) {
          const middle = (from + to) / 2;
          if (valueAt(...at(middle)) < 0 === isInside[row][column]) from = middle;
          else to = middle;
        }
        points.push(at(from));
      }
    }
  }
  return points;
}
