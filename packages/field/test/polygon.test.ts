import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bounds,
  box,
  evaluate,
  param,
  pick,
  polygon,
  polyline,
  regularPolygon,
  segment,
  union,
} from '../src/index.ts';

const triangle = [
  [0, 0],
  [2, 2],
  [2, -2],
];
const square = (low, high) => [
  [low, low],
  [high, low],
  [high, high],
  [low, high],
  [low, low],
];
const edgesOf = (points) => points.map((point, index) => [point, points[(index + 1) % points.length]]);

/** By the angle that the edges sweep around the point. */
function windingAt(points, [x, y]) {
  const turns = edgesOf(points).map(([a, b]) => {
    const [ax, ay, bx, by] = [a[0] - x, a[1] - y, b[0] - x, b[1] - y];
    return Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  });
  return Math.round(turns.reduce((sum, turn) => sum + turn, 0) / (2 * Math.PI));
}

/** Points along the edges that have the fill on just one side. */
function sampleBoundary(points, isFilled) {
  return edgesOf(points).flatMap(([a, b]) => {
    const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
    const count = Math.ceil(length * 150);
    const [nx, ny] = [(1e-6 * (b[1] - a[1])) / length, (1e-6 * (a[0] - b[0])) / length];
    const along = (index) =>
      [0, 1].map((axis) => a[axis] + ((b[axis] - a[axis]) * (index + 0.381966)) / count);
    return Array.from({ length: count }, (_, index) => along(index)).filter(
      ([x, y]) => isFilled([x + nx, y + ny]) !== isFilled([x - nx, y - ny]),
    );
  });
}

describe('polygon', () => {
  test.each([
    [triangle],
    [[...triangle, triangle[0]]],
    [triangle.toReversed()],
    [new Float32Array(triangle.flat())],
  ])('is the same however its points are listed: %j', (points) => {
    expect([evaluate(polygon({ points }), -1, 0), evaluate(polygon({ points }), 1.75, 0)]).toEqual([
      expect.closeTo(1, 12),
      -0.25,
    ]);
  });

  test('follows the fill rule, and a buried edge is no boundary', () => {
    const points = [...square(0, 30), ...square(10, 20)];
    expect(evaluate(polygon({ points }), 15, 15)).toBe(-15);
    expect(evaluate(polygon({ points, fillRule: 'evenodd' }), 15, 15)).toBeCloseTo(5, 12);
  });

  // On a small lattice, edges often overlap, touch, and cross three at a time.
  test.each(['nonzero', 'evenodd'])(
    'is the distance to what %s fills, however it crosses itself',
    (fillRule) => {
      const corner = fc.tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -2, max: 2 }));
      fc.assert(
        fc.property(fc.array(corner, { minLength: 3, maxLength: 12, size: 'max' }), (points) => {
          const isFilled = (point) =>
            (fillRule === 'nonzero' ? windingAt(points, point) : windingAt(points, point) % 2) !== 0;
          const boundary = sampleBoundary(points, isFilled);
          fc.pre(boundary.length > 0);
          const shape = polygon({ points, fillRule });
          for (let step = 0; step < 60; step++) {
            // Rays through vertices too.
            const point = [
              3 * Math.sin(step * 2.1 + 1),
              step % 2 ? (step % 5) - 2 : 3 * Math.cos(step * 1.3),
            ];
            const distance = Math.sqrt(
              boundary.reduce(
                (least, [x, y]) => Math.min(least, (x - point[0]) ** 2 + (y - point[1]) ** 2),
                Infinity,
              ),
            );
            const value = evaluate(shape, ...point);
            expect(Math.abs(Math.abs(value) - distance)).toBeLessThan(0.007);
            if (distance > 0.01)
              expect(value < 0).toBe(
                isFilled([point[0], point[1] + 1e-4]) || isFilled([point[0], point[1] - 1e-4]),
              );
          }
        }),
        { seed: 5, numRuns: 120 },
      );
    },
  );

  test.each([0, 3, 9999])('rounds its corners by %d as other shapes do', (cornerRadius) => {
    const pentagon = Array.from({ length: 5 }, (_, index) => [
      10 * Math.sin((index * Math.PI) / 2.5),
      -10 * Math.cos((index * Math.PI) / 2.5),
    ]);
    const withMidpoint = square(-10, 10).toSpliced(1, 0, [9, -10]);
    for (const [points, like] of [
      [withMidpoint, box({ size: 20, cornerRadius, rotation: 1 })],
      [pentagon.toReversed(), regularPolygon({ count: 5, radius: 10, cornerRadius, rotation: 1 })],
    ]) {
      const shape = polygon({ points, cornerRadius, rotation: 1 });
      for (let step = 0; step < 300; step++) {
        const point = [(step / 15) * Math.cos(step), (step / 15) * Math.sin(step)];
        expect(evaluate(shape, ...point)).toBeCloseTo(evaluate(like, ...point), 9);
      }
      for (const [side, value] of bounds(shape).entries()) expect(value).toBeCloseTo(bounds(like)[side], 4);
    }
  });

  test('rounds an inner corner outward', () => {
    const bent = polygon({
      points: [
        [0, 0],
        [20, 0],
        [20, -9],
        [-9, -9],
        [-9, 20],
        [0, 20],
      ],
      cornerRadius: 4,
    });
    expect(evaluate(bent, 0, 0)).toBeCloseTo(4 - 4 * Math.SQRT2, 12);
  });

  test('with no area, keeps its distance', () => {
    expect(
      evaluate(
        polygon({
          points: [
            [0, 0],
            [1, 1],
            [2, 2],
          ],
          cornerRadius: 1,
        }),
        5,
        6,
      ),
    ).toBeCloseTo(5, 12);
    expect(evaluate(polygon({ points: [[2, 2]] }), 5, 6)).toBeCloseTo(5, 12);
    expect(evaluate(polygon({ points: [] }), 5, 6)).toBe(evaluate(union([]), 0, 0));
  });

  test('takes parameters for points, and for all of them at once', () => {
    const moving = polygon({ points: [param('tip', [0, 0]), [2, 2], [2, -2]], id: 'arrow', center: [0, 10] });
    expect([undefined, { tip: [-4, 0] }].map((params) => pick(moving, -1, 10, params))).toEqual([
      undefined,
      'arrow',
    ]);
    const packed = polygon({ points: param('points', new Float32Array(triangle.flat())) });
    expect(evaluate(packed, 5, 5, { points: new Float32Array(square(0, 10).flat()) })).toBe(-5);
  });

  test('takes 100,000 points', () => {
    const points = Array.from({ length: 100_000 }, (_, index) => [
      Math.cos((index * Math.PI) / 50_000),
      Math.sin((index * Math.PI) / 50_000),
    ]);
    expect(evaluate(polygon({ points }), 0.3, 0.4)).toBeCloseTo(-0.5, 8);
  });

  test.each([
    [{ points: [[0, 0], [1]] }, /polygon: points\[1\] must be 2 numbers/],
    [{ points: [0, 0, 1, 1] }, /polygon: points\[0\] must be 2 numbers/],
    [{ points: new Float32Array(3) }, /multiple of 2/],
    [{ points: triangle, fillRule: 'odd' }, /fillRule must be "nonzero" or "evenodd"/],
    [{ points: new Float32Array(200_002) }, /past the limit of 100000/],
    [
      { points: Float32Array.from({ length: 8000 }, (_, index) => Math.sin(index * index)) },
      /limit of 500000/,
    ],
  ])('refuses bad input %#', (options, message) => {
    expect(() => polygon(options)).toThrow(message);
  });
});

describe('polyline', () => {
  test('is the union of its segments, and is not closed', () => {
    const points = [
      [0, 0],
      [10, 0],
      [10, 0],
      [10, 10],
      [3, -4],
    ];
    const line = polyline({ points, width: param('width', 2) });
    const segments = union(
      edgesOf(points)
        .slice(0, -1)
        .map(([from, to]) => segment({ from, to, width: 3 })),
    );
    for (let step = 0; step < 100; step++) {
      const point = [(step / 5) * Math.cos(step), (step / 5) * Math.sin(step)];
      expect(evaluate(line, ...point, { width: 3 })).toBeCloseTo(evaluate(segments, ...point), 12);
    }
  });

  test('rounds its bends and not its ends', () => {
    const elbow = polyline({
      points: [
        [10, 0],
        [0, 0],
        [0, 10],
      ],
      cornerRadius: 5,
    });
    expect(evaluate(elbow, 0, 0)).toBeCloseTo(5 * Math.SQRT2 - 5, 12);
    expect(evaluate(elbow, 13, 4)).toBeCloseTo(5, 12);
  });
});
