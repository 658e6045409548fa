import { describe, expect, test } from 'vitest';
import {
  bounds,
  circle,
  closestPoint,
  evaluate,
  outline,
  raycast,
  tightBounds,
  union,
} from '../src/index.ts';
import { contoursOfTable } from '../src/outlines/table-contours.ts';

const loop = (numbers, bulges?) => ({
  points: numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]])),
  ...(bulges && { bulges }),
  closed: true,
});
const disc = (x, y, radius) => loop([x - radius, y, x + radius, y], [1, 1]);
const rectangle = (x0, y0, x1, y1) => loop([x0, y0, x1, y0, x1, y1, x0, y1]);
const borderOf = (options) => contoursOfTable(outline(options).body.table(undefined));
const near = (numbers, digits = 12) => numbers.map((number) => expect.closeTo(number, digits));

test('two half turns are a circle, placed like any shape', () => {
  const placed = { center: [3, -2], rotation: 1 };
  const [ours, like] = [outline({ contours: [disc(0, 0, 5)], ...placed }), circle({ radius: 5, ...placed })];
  for (let step = 0; step < 100; step++) {
    const point = [(step / 9) * Math.cos(step), (step / 9) * Math.sin(step)];
    expect(evaluate(ours, ...point)).toBeCloseTo(evaluate(like, ...point), 12);
  }
  expect(ours.exact).toBe(true);
});

test('a positive bulge turns clockwise on screen, and queries follow it', () => {
  const dome = outline({ contours: [loop([-2, 0, 2, 0], [1, 0])] });
  expect([evaluate(dome, 0, -1.5), evaluate(dome, 0, 1)]).toEqual(near([-0.5, 1]));
  expect(bounds(dome)).toEqual(near([-2, -2, 2, 0], 5));
  expect(tightBounds(dome)).toEqual(near([-2, -2, 2, 0], 2));
  expect(closestPoint(dome, 3, -4)).toEqual(near([1.2, -1.6], 5));
  expect(raycast(dome, { origin: [0, -9], direction: [0, 1] }).distance).toBeCloseTo(7, 3);
});

test('open contours are lines beside the fill', () => {
  const line = { ...loop([10, -5, 10, 5, 20, 5]), closed: false };
  const shape = outline({ contours: [line, disc(0, 0, 2), { points: [[0, 30]], closed: false }] });
  expect([0, 7, 12].map((x) => evaluate(shape, x, 0))).toEqual(near([-2, 3, 2]));
  expect(evaluate(shape, 3, 34)).toBe(5);
  expect(borderOf({ contours: [line] })).toEqual([line]);
});

test('with no area it keeps its distance, and with no points it is empty', () => {
  expect(evaluate(outline({ contours: [loop([-2, 0, 2, 0], [1, -1])] }), 0, -1.5)).toBeCloseTo(0.5, 12);
  expect(evaluate(outline({ contours: [loop([])] }), 0, 0)).toBe(evaluate(union([]), 0, 0));
});

test('later changes to the contours do not reach it', () => {
  const contours = [disc(0, 0, 1)];
  const shape = outline({ contours });
  contours[0].points[0][0] = 7;
  contours[0].bulges[0] = 7;
  expect(shape.options.contours).toEqual([disc(0, 0, 1)]);
});

describe('its boundary', () => {
  const areaOf = ({ points }) =>
    points.reduce((sum, [x, y], at) => sum + (points.at(at - 1)[0] * y - points.at(at - 1)[1] * x) / 2, 0);

  test('of abutting boxes has four corners', () => {
    const [whole, ...rest] = borderOf({ contours: [rectangle(0, 0, 10, 10), rectangle(20, 0, 10, 10)] });
    expect([whole.points.length, areaOf(whole), rest]).toEqual([4, 200, []]);
  });

  test('runs clockwise outside and the other way in holes, with a loop for each part', () => {
    const contours = [rectangle(0, 9, 9, 0), rectangle(3, 3, 6, 6), rectangle(9, 9, 11, 11)];
    expect(
      borderOf({ contours })
        .map(areaOf)
        .sort((a, b) => a - b),
    ).toEqual([-9, 4, 81]);
  });

  test('keeps tangent circles apart', () => {
    const loops = borderOf({ contours: [disc(-3, -4, 5), disc(3, 4, 5)] });
    expect(loops.map(({ points }) => points.length)).toEqual([4, 4]);
  });
});

// Comparing each bar with all whose boxes it overlaps would pass the limit.
test('takes 100,000 edges in long slanted bars', () => {
  const bar = (x) => loop([x, 0, x + 0.5, 0, x + 30_000.5, 40_000, x + 30_000, 40_000]);
  const contours = Array.from({ length: 25_000 }, (_, x) => bar(x));
  expect(evaluate(outline({ contours }), 12_345.125, 4000)).toBeCloseTo(-0.1, 9);
});

test.each([
  [{}, 'outline: contours must be a list of contours, but is undefined'],
  [{ contours: [[[0, 0]]] }, 'contours[0] must be an object with points and closed'],
  [{ contours: [{ points: [] }] }, 'contours[0].closed must be true or false'],
  [{ contours: [{ ...loop([]), bulge: [] }] }, 'unknown option "bulge"'],
  [{ contours: [loop([0, 0, 1, Number.NaN])] }, 'contours[0].points[1][1] must be a number'],
  [{ contours: [loop([0, 0, 1, 1], [1])] }, 'bulges must be a list of 2 numbers'],
  [{ contours: [loop([0, 0, 1, 1], [1, Infinity])] }, 'bulges[1] must be a number'],
  [{ contours: [], fillRule: 'odd' }, 'fillRule must be "nonzero" or "evenodd"'],
  [{ contours: [{ points: Array(1_000_001), closed: true }] }, 'past the limit of 1000000'],
])('refuses bad input %#', (options, message) => {
  expect(() => outline(options)).toThrow(message);
});
