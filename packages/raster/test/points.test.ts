import { box, circle, evaluate, gradient, param, ring, rotate, scale, smoothSubtract } from '@isofield/field';
import { describe, expect, test } from 'vitest';
import { samplePoints } from '../src/index.ts';
import { BACKENDS, blobs, largestGap, packed } from './scenes.ts';

const pairs = (points) =>
  Array.from({ length: points.length / 2 }, (_, at) => [points[2 * at], points[2 * at + 1]]);

describe.each(BACKENDS)('%s', (backend) => {
  const crowd = blobs(1500, 200);
  const scatters = {
    'spread evenly': packed(7, 12_000, -20, 220),
    'on one line': packed(7, 6000, 0, 200).map((number, at) => (at % 2 ? 100 : number)),
    'all in one place': new Float32Array(3000).fill(50),
    'in clusters of every size': packed(7, 6000, 0, 1).map((number) => 200 * number ** 30),
  };

  test.each(Object.entries(scatters))('agrees with evaluate for points %s', (_, points) => {
    const { values } = samplePoints(crowd, points, { backend });
    const isChecked = (_, at) => at % 13 === 0;
    const exact = pairs(points)
      .filter(isChecked)
      .map(([x, y]) => evaluate(crowd, x, y));
    expect(largestGap(values.filter(isChecked), exact)).toBeLessThan(1e-4);
  });

  test('gives gradients in world units, through transforms and parameters', () => {
    const cut = smoothSubtract(
      box({ size: [8, 5] }),
      circle({ center: [3, 1], radius: param('radius', 1) }),
      1,
    );
    const field = ring(scale(rotate(cut, 0.4), 3), 0.5);
    const points = packed(9, 400, -20, 20);
    const params = { radius: 2 };
    const { values, gradients } = samplePoints(field, points, { backend, params, gradients: true });
    expect(
      largestGap(
        values,
        pairs(points).map(([x, y]) => evaluate(field, x, y, params)),
      ),
    ).toBeLessThan(1e-5);
    expect(
      largestGap(
        gradients,
        pairs(points).flatMap(([x, y]) => gradient(field, x, y, params)),
      ),
    ).toBeLessThan(1e-4);
  });

  test('pruning leaves gradients as they are', () => {
    const points = scatters['spread evenly'];
    const { gradients } = samplePoints(crowd, points, { backend, gradients: true });
    const exact = pairs(points.subarray(0, 80)).flatMap(([x, y]) => gradient(crowd, x, y));
    expect(largestGap(gradients.subarray(0, 80), exact)).toBeLessThan(1e-3);
  });

  test('keeps its precision far from the origin, and beside a stray point', () => {
    const far = circle({ center: [1e9, -1e9], radius: 1 });
    const points = new Float64Array([1e9 + 1.25, -1e9, 1e9, -1e9 + 0.5]);
    expect([...samplePoints(far, points, { backend }).values]).toEqual([0.25, -0.5]);
    expect(samplePoints(circle({ radius: 1 }), [1.25, 0, 1e12, 1e12], { backend }).values[0]).toBe(0.25);
  });
});

const dot = circle({ radius: 1 });

test("fills the caller's arrays, and gives no gradients unless asked", () => {
  const [into, gradients] = [new Float32Array(1), new Float32Array(2)];
  const samples = samplePoints(dot, [0, -3], { into, gradients });
  expect(samples.values).toBe(into);
  expect(samples.gradients).toBe(gradients);
  expect([...into, ...gradients].map((number) => number + 0)).toEqual([2, 0, -1]);
  expect(samplePoints(dot, [])).toEqual({ values: new Float32Array() });
});

test.each([
  [[1, 2, 3], {}, /an x and a y for each point/],
  [
    [
      [1, 2],
      [3, 4],
    ],
    {},
    /points\[0\] must be a finite number/,
  ],
  [new Float32Array([1, 2, 3, Number.NaN]), {}, /points\[3\] must be a finite number/],
  [undefined, {}, /points must be an array/],
  [[1, 2], { gradients: new Float32Array(1) }, /gradients must have a length of 2/],
])('bad input names its cause: %#', (points, options, message) => {
  expect(() => samplePoints(dot, points, options)).toThrow(message);
});
