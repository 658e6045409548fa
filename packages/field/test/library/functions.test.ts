import { seededRandom } from '@isofield/harness/random';
import { describe, expect, test } from 'vitest';
import * as animate from '../../src/animate/index.ts';
import * as field from '../../src/index.ts';
import { circle, evaluate, param } from '../../src/index.ts';
import { functionKinds } from '../../src/kinds.ts';
import * as math from '../../src/math.ts';
import * as spatial from '../../src/spatial/index.ts';

const { add, currentValue, multiply, time, xOf } = animate;
const { bricks, checkers, dots, formula, position, rings, stripeMask, stripes, wedges } = spatial;
const library = functionKinds().filter(({ group }) => group);
const valuesOf = (value, ...points) => points.map(([x, y]) => evaluate(formula(value), x, y));

test('no name is taken twice', () => {
  expect(library.filter(({ name }) => [field, math, animate].some((other) => name in other))).toEqual([]);
});

test.each([
  ['stripes start at the centre', stripes({ spacing: 10, share: 0.3, center: [1, 0] }), [2, 50], [5, 50]],
  ['stripes turn clockwise', stripes({ spacing: 10, angle: Math.PI / 2 }), [7, 2], [2, 7]],
  ['a phase moves them onward', stripes({ spacing: 10, share: 0.1, phase: 0.3 }), [3.5, 0], [-2.5, 0]],
  ['and rings outward', rings({ spacing: 10, share: 0.1, phase: 0.45, center: [1, 1] }), [4, 5], [1, 7]],
  ['a dot is as wide as its share', dots({ spacing: 20, share: 0.5 }), [22.9, -16.1], [23.1, -15.9]],
  ['checkers alternate', checkers({ size: 10 }), [-1, -9], [-1, 9]],
  ['wedges go clockwise', wedges({ count: 2 }), [5, 1], [5, -1]],
  ['mortar is as wide on both axes', bricks({ size: [40, 10], gap: 0.2 }), [1.1, 1.1], [0.9, 5]],
  ['each row of bricks is shifted', bricks({ size: [40, 10], shift: 0.25 }), [0, 15], [10, 15]],
  ['a mask takes a field', spatial.hardMask(circle({ radius: 5 })), [3, 3.9], [3, 4.1]],
  ['or a number', spatial.crispMask(xOf(position)), [-0.01, 0], [0.01, 0]],
  ['stripes follow an edge', stripeMask(circle({ radius: 5 }), { spacing: 4 }), [0, 10], [0, 12]],
])('%s', (_, value, inked, clear) => {
  expect(valuesOf(value, inked, clear)).toEqual([1, 0]);
});

test('a soft mask fades over its softness', () => {
  const mask = spatial.softMask(circle({ radius: 10 }), { softness: 8 });
  expect(valuesOf(mask, [6, 0], [8, 0], [10, 0], [14, 0])).toEqual([1, 27 / 32, 0.5, 0]);
  expect(valuesOf(spatial.softMask(-2, { softness: 8 }), [0, 0])).toEqual([27 / 32]);
});

test('at a point of its own, a value follows only the time, with any number of operands', () => {
  const flicker = spatial.fractalNoise({ size: 2, seed: 5, point: [time, 1] });
  expect(flicker.varies).toBe(false);
  expect(currentValue(flicker, { time: 7 })).toBe(math.noiseFractal(3.5, 0.5, 4, 0.5, 5, 0));
  expect([2, 8].map((now) => currentValue(bricks({ point: [time, 8], gap: 0.5 }), { time: now }))).toEqual([
    0, 1,
  ]);
});

test('a fixed operand out of range is refused, and one that changes is held', () => {
  expect(() => stripes({ spacing: 0 })).toThrow('stripes: spacing must be a number from 0.000001');
  expect(() => bricks({ size: [8, -1] })).toThrow('bricks: size[1] must be a number from');
  expect(() => spatial.truchet({ seed: 0.5 })).toThrow('truchet: seed must be a whole number');
  expect(() => stripes({ size: 8 })).toThrow('unknown option "size". It takes spacing, share, phase, angle');
  expect(() => spatial.fractalNoise(position)).toThrow('options must be an object, as in { point: … }');
  expect(() => spatial.halftone()).toThrow('halftone: value must be a number, but is undefined');
  expect(() => spatial.halftone({ spacing: 4 })).toThrow(
    'halftone: value must be a number, but is an object',
  );
  expect(evaluate(formula(wedges({ count: param('n', 4) })), 1, 5, { n: -3 })).toBe(1);
});

describe.each(library.filter(({ gives }) => gives === 'number'))('$name', ({ name, operands, named }) => {
  test('stays from 0 to 1 with every operand varying', () => {
    const wild = multiply(xOf(position), 0.37);
    const given = operands.map((one) => [one.name, one.accepts[0] === 'point' ? add(position, wild) : wild]);
    const required = given.slice(0, operands.filter(({ optional }) => !optional).length);
    const value = spatial[name](
      ...required.map(([, one]) => one),
      ...(named ? [Object.fromEntries(given.slice(required.length))] : []),
    );
    const points = [-1e9, -3, 0, 0.4, 2, 50, 1e17].flatMap((x) => [0, 3.3, -1e12].map((y) => [x, y]));
    expect(valuesOf(value, ...points).filter((one) => !(one >= 0 && one <= 1))).toEqual([]);
  });
});

test.each([
  ['gradientNoise', {}],
  ['cellularNoise', {}],
  ['fractalNoise', { octaves: 1 }],
  ['fractalNoise', { octaves: 2.5, roughness: param('roughness', 0.7, { min: 0, max: 0.7 }) }],
])('a field of %s knows a slope that is true, and not far too steep', (name, options) => {
  const hills = formula(multiply(spatial[name]({ size: 10, ...options }), 100));
  const random = seededRandom(2);
  let steepest = 0;
  for (let trial = 0; trial < 1000; trial++) {
    const [x, y] = [1000 * random(), 1000 * random()];
    const [here, right, below] = [
      [x, y],
      [x + 1e-5, y],
      [x, y + 1e-5],
    ].map((point) => evaluate(hills, ...point));
    steepest = Math.max(steepest, Math.hypot(right - here, below - here) / 1e-5);
  }
  expect(steepest).toBeLessThan(hills.lipschitz);
  // Octaves seldom all rise together.
  expect(steepest).toBeGreaterThan(hills.lipschitz / 3);
});
