import { bounds, evaluate } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { parseScene, stringifyScene } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { fromPath } from '../src/index.ts';
import { fitPath, parsePath } from '../src/internal.ts';

const near = (numbers, digits = 5) => numbers.map((number) => expect.closeTo(number, digits));

describe('a fill', () => {
  test.each([
    ['M0 0H6V10H0Z M4 0H10V10H4Z', {}, 5, 5, -5],
    ['M0 0H30V30H0Z M10 10H20V20H10Z', { fillRule: 'evenodd' }, 15, 15, 5],
    ['M0 0H30V30H0Z M10 10H20V20H10Z', {}, 15, 15, -15],
    ['M0 0H30V30H0Z M10 10V20H20V10Z', {}, 15, 15, 5],
    ['M0 0H10V10H0', {}, 5, 5, -5],
    ['M0 0H10', {}, 5, 3, 3],
    ['M0 0H4V4Z V-4H-4Z', {}, -0.5, -3, -0.5],
    ['M-5 0A5 5 0 0 1 5 0A5 5 0 0 1-5 0', {}, 0.6, 0.8, -4],
    ['M-5 0A1 1 0 0 1 5 0', {}, 0, -4, -1],
    ['M0 -5A5 5 0 1 0 5 0', {}, -6, 8, 5],
    ['M0 0A0 5 0 0 1 8 0A5 5 0 0 1 8 0V8H0', {}, 4, -2, 2],
    ['M0 0H10V10H0', { transform: [3, 0, 0, -1, 0, 0], center: [0, 10] }, 33, 14, 5],
  ])('%s with %j at (%d, %d) is %d', (data, options, x, y, value) => {
    expect(evaluate(fromPath(data, options), x, y)).toBeCloseTo(value, 10);
  });

  test('has no seam where two parts share a curve, drawn either way', () => {
    const shape = fromPath('M0 0H9C15 7 2 11 11 20H0Z M9 0H20V20H11C2 11 15 7 9 0Z');
    expect(evaluate(shape, 10, 10)).toBeCloseTo(-10, 10);
  });
});

describe('a stroke', () => {
  const corner = 'M0 0H10V10';
  const square = 'M0 0H10V10H0Z';
  test.each([
    ['M0 0H10', {}, 13, 0, 3],
    ['M0 0H10', { cap: 'round' }, 13, 4, 4],
    ['M0 0H10', { cap: 'square' }, 14, 5, 5],
    [corner, {}, 14, -5, 5],
    [corner, {}, 9.6, 0.3, -Math.hypot(0.6, 0.7)],
    [corner, { join: 'round' }, 13, -4, 4],
    [corner, { join: 'bevel' }, 11, -1, Math.SQRT1_2],
    [corner, { miterLimit: 1.41 }, 11, -1, Math.SQRT1_2],
    ['M0 0H10H0', {}, 13, 0, 3],
    ['M0 0H10H0', { join: 'round' }, 13, 0, 2],
    ['M-9 0H9M0-9V9', {}, 0, 0, -Math.SQRT2],
    ['M0 0H20M20 2H0', {}, 10, 1, -2],
    ['m.1 0h.2v9h-.3v-9h.1z', { width: 0.02 }, 0.2, -1, 0.99],
    ['M0 0Z', { cap: 'round' }, 3, 4, 4],
    ['M0 0h0', { cap: 'square' }, 4, 5, 5],
    ['M0 0h0M9 9 M20 0h1', {}, 0, 0, 20],
    ['M9 9 M20 9h1', { cap: 'round' }, 9, 9, 10],
    // Normals reach past the centre of a tight arc, and those of a cusp sweep a disc.
    ['M1 0A1 1 0 0 1 0 1', { width: 8 }, -1, -1, -1],
    ['M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0Z', { width: 8 }, 0, 0, -5],
    ['M0 0C8 8 0 8 8 0', {}, 4, 9, 2],
    ['M0 0H20', { dashes: [3] }, 4, 0, 1],
    ['M0 0H20', { dashes: [4, 6], dashOffset: -2 }, 0, 0, 2],
    ['M0 0H20', { dashes: [0, 0] }, 4, 0, -1],
    ['M0 0H20', { dashes: [5, 0] }, 5, 0, -1],
    ['M0 0L12 16', { dashes: [0, 5], cap: 'square' }, 4.2, 5.6, 1],
    ['M9 0A9 9 0 1 1 0-9', { dashes: [4.5 * Math.PI, 99] }, -2, 9, 2],
    [square, { dashes: [10, 10] }, 11, 0, 1],
    [square, { dashes: [8, 4] }, -4, -5, 5],
    [square, { dashes: [50, 1] }, -4, -5, 5],
    [square, { width: 0 }, 5, 2, 2],
  ])('%s with %j at (%d, %d) is %d', (data, style, x, y, value) => {
    expect(evaluate(fromPath(data, { stroke: { width: 2, ...style } }), x, y)).toBeCloseTo(value, 6);
  });

  test('that is squashed flat keeps its distance', () => {
    const shape = fromPath('M0 0C10 0 10 10 0 10A3 5 0 0 1 0 0Z', {
      stroke: { width: 2 },
      transform: [1, 1, 1, 1, 0, 0],
    });
    expect(evaluate(shape, 4, 5)).toBeCloseTo(Math.SQRT1_2, 9);
  });

  test('is stretched with its path, and ignores the fill rule', () => {
    const options = {
      stroke: { width: 2, cap: 'round' },
      transform: [3, 0, 0, 1, 0, 5],
      fillRule: 'evenodd',
    };
    const shape = fromPath('M-4 0H4M0-4V4', options);
    expect(bounds(shape)).toEqual(near([-15, 0, 15, 10], 4));
    expect(evaluate(shape, 0, 5)).toBeCloseTo(-Math.sqrt(10), 10);
  });
});

describe('path data', () => {
  test('may be relative, smooth and run together', () => {
    const expected =
      'M1 2L3 4L5 4L5 6C6 6 7 7 7 8C7 9 9 9 9 10Q9 10 9 11Q9 12 11 11A2 3 30 0 1 11.5 11.5ZL1 3';
    const terse = '\uFEFFm001,2 2 2h2v2\r\nc1 0 2 1 2 2s2 1 2 2t0 1 2 0\u00A0a2 3 3e1 01.5.5zv1';
    expect(parsePath(terse)).toEqual(parsePath(expected));
    expect(parsePath('M1 2Z')).toEqual([['M', 1, 2], ['Z']]);
  });

  test.each([
    ['M0 0L1 x', 'a command with too few numbers at character 8'],
    ['M0 0L1', 'a command with too few numbers at its end'],
    ['M0 0 # L1 1', 'an unexpected character at character 6, near "M0 0 # L1 1"'],
    ['M0 0L1 -.L2 2', 'a broken number at character 10'],
    [' L1 1', 'no M to start it at character 2'],
    ['M0 0H1Z 5 5', 'a number after Z at character 9'],
    ['M0 0A1 1 0 2 0 5 5', 'an arc flag that is neither 0 nor 1'],
    ['M0 0C1e999 0 1 1 2 2', 'past the limit of ±1e18'],
    [5, 'fromPath: the path data must be a string'],
  ])('%s is refused', (data, message) => {
    expect(() => fromPath(data)).toThrow(message);
  });

  test('that is mangled gives a field or says why not', () => {
    const random = seededRandom(3);
    const whole = 'M2 3h9a4 3 20 1 0-5 6q1 8-4 2t3 3C0 0 9 9 2 7s1 1 0 0z';
    for (let round = 0; round < 200; round++) {
      const data = whole.replace(/./g, (kept) =>
        random() < 0.03 ? '0019-.e zM'[Math.floor(random() * 10)] : kept,
      );
      const attempt = () => {
        try {
          return String(evaluate(fromPath(data, round % 2 ? {} : { stroke: { width: 3 } }), 4, 4));
        } catch (error) {
          return error.message;
        }
      };
      expect(attempt(), data).toMatch(/^-?\d|^The path data has|past the limit of ±1e18/);
    }
  });
});

test.each([
  [{ fill: 'red' }, 'fromPath: unknown option "fill"'],
  [{ tolerance: 0 }, 'fromPath: tolerance must be a number above 0'],
  [{ transform: [1, 0, 0, 1] }, 'fromPath: transform must be 6 numbers'],
  [{ stroke: 2 }, 'fromPath: stroke must be an object, such as { width: 2 }'],
  [{ stroke: { width: -1 } }, 'fromPath: stroke.width must be a number from 0'],
  [{ stroke: { width: 1, join: 'mitre' } }, 'stroke.join must be "miter" or "round" or "bevel"'],
  [{ stroke: { width: 1, dashes: [1, -1] } }, 'stroke.dashes[1] must be a number from 0'],
  [{ stroke: { width: 1, dashes: [1e-9] } }, 'dashes are past the limit of 100000'],
])('%j is refused', (options, message) => {
  expect(() => fromPath('M0 0H9V9', options)).toThrow(message);
});

test('cubics that stand for a circle become that circle, unless a tolerance is given', () => {
  const segments = parsePath('M10 0C10 5.523 5.523 10 0 10S-10 5.523-10 0-5.523-10 0-10 10-5.523 10 0Z');
  expect(fitPath(segments)[0].bulges).toEqual(near(Array(4).fill(Math.SQRT2 - 1), 12));
  expect(fitPath(segments, { tolerance: 1e-3 })[0].points.length).toBeGreaterThan(4);
});

test('a path is saved as it was typed, and reads back to the same values', () => {
  expect(stringifyScene(fromPath('M.1 0h.2v1z'))).toContain('[[0.1, 0], [0.3, 0], [0.3, 1]]');
  const shape = fromPath('M2 3C9 0 20 20 4 9a3 5 0 1 1 6 6', { stroke: { width: 2 } });
  const { field } = parseScene(stringifyScene(shape)).layers[0];
  expect(field.body.table(undefined)).toEqual(shape.body.table(undefined));
});

test('100,000 segments are imported', () => {
  const zigzag = `M0 0l${'1 1 1-1 '.repeat(50_000)}V9H0`;
  expect(evaluate(fromPath(zigzag), 50_001, 3)).toBeCloseTo(-2, 9);
});
