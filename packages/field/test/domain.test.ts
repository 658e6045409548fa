import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { primitives } from '../src/catalogue.ts';
import {
  bend,
  bounds,
  box,
  circle,
  contains,
  elongate,
  evaluate,
  halfPlane,
  mirror,
  noise,
  param,
  pick,
  repeat,
  repeatPolar,
  rotate,
  scale,
  segment,
  star,
  subtract,
  symmetry,
  translate,
  twist,
  union,
  wave,
} from '../src/index.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const dot = circle({ center: [4, 0], radius: 2, id: 'dot' });

describe('repeat', () => {
  test('counts the neighbouring cell', () => {
    const row = repeat(dot, { spacing: [10, 10] });
    expect([5.5, -4.5, -1004.5, 1e9 + 5.5].map((x) => evaluate(row, x, 0))).toEqual([-0.5, -0.5, -0.5, -0.5]);
    expect(pick(row, -6, 70)).toBe('dot');
  });

  test('is the union of its copies, wherever the shape is and however many cells it spans', () => {
    const counts = fc.constantFrom(1, 2, 5, 8, Infinity);
    const cells = (count) =>
      Array.from({ length: Math.min(count, 41) }, (_, index) => index - (Math.min(count, 41) - 1) / 2);
    fc.assert(
      fc.property(
        fc.tuple(between(-25, 25), between(-25, 25), between(1, 20), between(0, 7)),
        fc.tuple(between(8, 40), between(8, 40)),
        fc.tuple(counts, counts),
        fc.boolean(),
        fc.array(fc.tuple(between(-100, 100), between(-100, 100)), { minLength: 8 }),
        ([x, y, radius, rotation], spacing, count, isMirrored, points) => {
          const shape = star({ center: [x, y], count: 3, radius, innerRadius: radius / 4, rotation });
          const grid = repeat(shape, { spacing, count, tiling: isMirrored ? 'mirrored' : 'plain' });
          const flip = (cell) => (isMirrored && Math.floor(cell) % 2 !== 0 ? -1 : 1);
          const copies = cells(count[0]).flatMap((column) =>
            cells(count[1]).map((row) =>
              translate(scale(shape, [flip(column), flip(row)]), [column * spacing[0], row * spacing[1]]),
            ),
          );
          const whole = union(copies);
          for (const point of points)
            expect(evaluate(grid, ...point)).toBeCloseTo(evaluate(whole, ...point), 9);
        },
      ),
      { seed: 3, numRuns: 120 },
    );
  });

  test('follows parameters that change how many copies overlap', () => {
    const row = repeat(box({ size: [param('width', 2), 2], center: [0, 0] }), {
      spacing: [10, 0],
      count: [param('count', 3), 1],
    });
    expect(evaluate(row, 30, 0)).toBe(19);
    expect(evaluate(row, 30, 0, { width: 50 })).toBe(-1);
    expect(evaluate(row, 30, 0, { count: 7 })).toBe(-1);
    expect(contains(row, 0, 0, { count: 0 })).toBe(false);
    expect(bounds(row, { params: { count: 4 } })).toEqual([-16, -1, 16, 1]);
  });

  test('claims a constant only for a field whose outside is a true distance', () => {
    expect(repeat(union([dot, box({ size: 1 })]), { spacing: 10 }).lipschitz).toBe(1);
    expect(repeat(subtract(dot, box({ size: 1 })), { spacing: 10 }).lipschitz).toBe(Infinity);
  });

  test('names the limit on a field that overlaps too many of its copies', () => {
    expect(() => repeat(halfPlane({ normal: [0, 1] }), { spacing: [10, 0] })).toThrow(/along x.*limit of 16/);
  });
});

test('a polar repeat is the union of turned copies, as symmetric on every side', () => {
  const spoke = segment({ from: [-5, 2], to: [20, 25], width: 3 });
  const wheel = repeatPolar(spoke, { count: param('count', 5) });
  for (const count of [1, 5, 40]) {
    const copies = union(
      Array.from({ length: count }, (_, index) => rotate(spoke, (2 * Math.PI * index) / count)),
    );
    for (let step = 0; step < 100; step++) {
      const point = [step * Math.cos(step), step * Math.sin(step)];
      expect(evaluate(wheel, ...point, { count })).toBeCloseTo(evaluate(copies, ...point), 9);
    }
  }
});

test('mirror keeps both sides, and symmetry only the positive one', () => {
  const pair = union([dot, circle({ center: [-20, 0], radius: 1 })]);
  expect([-4, 4, -20, 20].map((x) => contains(mirror(pair), x, 0))).toEqual([true, true, true, true]);
  expect([-4, 4, -20, 20].map((x) => contains(symmetry(pair), x, 0))).toEqual([true, true, false, false]);
  expect(evaluate(mirror(dot, { normal: [1, 1], offset: 10 * Math.SQRT1_2 }), 10, 6)).toBeCloseTo(-2, 9);
  expect(evaluate(symmetry(translate(dot, [0, 9]), { axis: 'both' }), -4, -9)).toBe(-2);
});

test('an elongated circle is a capsule', () => {
  const capsule = elongate(circle({ radius: 2 }), [10, 0]);
  expect(
    [
      [0, 5],
      [-4, -3],
      [8, 4],
    ].map((point) => evaluate(capsule, ...point)),
  ).toEqual([3, 1, 3]);
});

test('twist turns clockwise at the origin, and not at all past its radius', () => {
  const whirl = twist(segment({ from: [0, 0], to: [99, 0], width: 0.002 }), {
    angle: Math.PI / 2,
    radius: 50,
  });
  expect([contains(whirl, 0, 0.1), contains(whirl, 0.1, 0), contains(whirl, 60, 0)]).toEqual([
    true,
    false,
    true,
  ]);
});

test('bend turns both ends down', () => {
  const arch = bend(box({ size: [200, 2] }), { angle: 0.5, radius: 0 });
  const turn = 0.4502;
  expect([1, -1].map((side) => contains(arch, side * 50 * Math.cos(turn), 50 * Math.sin(turn)))).toEqual([
    true,
    true,
  ]);
});

test('wave moves a level edge onto a sine', () => {
  const sea = wave(halfPlane({ normal: [0, 1] }), { amplitude: 3, wavelength: 40, phase: Math.PI / 2 });
  expect([10, 20, 0].map((x) => +evaluate(sea, x, 0).toFixed(9) + 0)).toEqual([0, -3, 3]);
});

test('noise stays within its amplitude, and differs by seed', () => {
  const rough = (seed) => noise(halfPlane({ normal: [0, 1] }), { amplitude: 2, size: 5, seed });
  const profile = (seed) =>
    Array.from({ length: 2000 }, (_, index) => evaluate(rough(seed), index - 1000, 0));
  const [first, second] = [profile(0), profile(1)];
  expect(Math.max(...first.map(Math.abs))).toBeLessThanOrEqual(2);
  expect(Math.min(Math.max(...first), -Math.min(...first))).toBeGreaterThan(1.5);
  expect(Math.abs(first.reduce((sum, value, index) => sum + value * second[index], 0) / 2000)).toBeLessThan(
    0.1,
  );
});

test("a warp's constant covers the whole range of its parameters", () => {
  const sea = (options) => wave(dot, { amplitude: param('height', 0, options), wavelength: 2 * Math.PI });
  expect(sea({ max: 1.5 }).lipschitz).toBeCloseTo(2, 12);
  expect(sea().lipschitz).toBe(Infinity);
});

test.each(primitives.filter(({ type }) => type === 'warp'))(
  '$name spreads a disc no more than it says',
  ({ name, options, kernel, spread }) => {
    const numbers = Object.entries(options).flatMap(([key, { default: value, choices, min = -30, unit }]) =>
      [value].flat().map(() => {
        if (choices || key === 'seed' || key === 'mirrored')
          return fc.integer({ min: 0, max: (choices?.length ?? 2) - 1 });
        if (unit === 'count') return fc.constantFrom(0, 0.5, 1, ...(key === 'phase' ? [] : [3]));
        return between(name === 'repeatCell' && key === 'spacing' ? 0 : Math.max(min, -30), 30);
      }),
    );
    fc.assert(
      fc.property(
        fc.tuple(...numbers),
        between(-50, 50),
        between(-50, 50),
        between(0, 20),
        between(0, 7),
        (args, x, y, reach, angle) => {
          const [from, to] = [[], []];
          kernel(x, y, ...args, from);
          kernel(x + reach * Math.cos(angle), y + reach * Math.sin(angle), ...args, to);
          expect(Math.hypot(to[0] - from[0], to[1] - from[1])).toBeLessThanOrEqual(
            spread(x, y, reach + 1e-9, ...args) + 1e-6,
          );
        },
      ),
      { seed: 4, numRuns: 2000 },
    );
  },
);
