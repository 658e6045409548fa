import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  box,
  circle,
  evaluate,
  exclude,
  halfPlane,
  intersect,
  invert,
  ring,
  rotate,
  round,
  scale,
  segment,
  smoothIntersect,
  smoothSubtract,
  smoothUnion,
  star,
  subtract,
  transform,
  translate,
  union,
} from '../src/index.ts';

/** A field whose value at the origin is `value`. */
const worth = (value) => halfPlane({ normal: [1, 0], offset: -value });
const atOrigin = (field) => evaluate(field, 0, 0);
const value = fc.double({ min: -100, max: 100, noNaN: true });
const seeded = { seed: 1, numRuns: 200 };

describe('blends', () => {
  test.each([
    ['union', union([worth(1), worth(2)]), 1],
    ['intersect', intersect([worth(1), worth(2)]), 2],
    ['subtract', subtract(worth(-3), worth(-2)), 2],
    ['exclude, inside both', exclude(worth(-3), worth(-2)), 2],
    ['exclude, inside one', exclude(worth(-3), worth(2)), -2],
    ['smoothUnion', smoothUnion([worth(1), worth(2)], 4), 0.4375],
    ['smoothIntersect', smoothIntersect([worth(1), worth(2)], 4), 2.5625],
    ['smoothSubtract', smoothSubtract(worth(-1), worth(2), 4), -0.4375],
  ])('%s', (_, field, expected) => {
    expect(atOrigin(field)).toBe(expected);
  });

  test('with k = 0 they are the hard operators, also where the values are equal', () => {
    fc.assert(
      fc.property(value, value, fc.boolean(), (first, second, isTie) => {
        const [a, b] = [worth(first), worth(isTie ? first : second)];
        expect(atOrigin(smoothUnion([a, b], 0)) - atOrigin(union([a, b]))).toBeCloseTo(0, 12);
        expect(atOrigin(smoothIntersect([a, b], 0)) - atOrigin(intersect([a, b]))).toBeCloseTo(0, 12);
        expect(atOrigin(smoothSubtract(a, b, 0)) - atOrigin(subtract(a, b))).toBeCloseTo(0, 12);
      }),
      seeded,
    );
  });

  test('a list folds from the left', () => {
    const [a, b, c] = [3, 1, 2].map(worth);
    // (3, 1) gives 0.75, and (0.75, 2) gives 0.75 − 2.75² / 16. From the right it would be 0.3083.
    expect(atOrigin(smoothUnion([a, b, c], 4))).toBe(0.27734375);
    expect(atOrigin(smoothUnion([a, smoothUnion([b, c], 4)], 4))).toBeCloseTo(0.30835, 5);
  });

  test('the empty field is far and finite, and leaves other fields alone', () => {
    const empty = union([]);
    expect(atOrigin(empty)).toBeGreaterThan(1e12);
    expect(Math.fround(atOrigin(empty) ** 2)).toBeLessThan(Infinity);
    expect(atOrigin(smoothUnion([empty, worth(0.1)], 5))).toBe(0.1);
    expect(atOrigin(smoothSubtract(worth(0.1), empty, 5))).toBe(0.1);
    expect(atOrigin(intersect([intersect([]), worth(0.1)]))).toBe(0.1);
  });
});

describe('modifiers', () => {
  const disc = circle({ radius: 10 });

  test('round grows, ring hollows and invert swaps', () => {
    expect(evaluate(round(disc, 2), 15, 0)).toBe(3);
    expect([0, 10, 15].map((x) => evaluate(ring(disc, 2), x, 0))).toEqual([8, -2, 3]);
    expect(evaluate(invert(disc), 15, 0)).toBe(-5);
  });

  test('rings nest', () => {
    const double = ring(ring(disc, 3), 1);
    expect([7, 10, 13].map((x) => evaluate(double, x, 0))).toEqual([-1, 2, -1]);
  });
});

describe('transforms', () => {
  const dot = circle({ center: [10, 0], radius: 1 });

  test('y runs down, and angles turn clockwise on screen', () => {
    expect(evaluate(translate(dot, [0, 5]), 10, 5)).toBe(-1);
    expect(evaluate(rotate(dot, Math.PI / 2), 0, 10)).toBeCloseTo(-1, 12);
    expect(evaluate(box({ size: [10, 2], center: [3, 3], rotation: Math.PI / 4 }), 6, 6)).toBeLessThan(0);
    expect(evaluate(star({ radius: 10, innerRadius: 4 }), 0, -12)).toBeCloseTo(2, 12);
  });

  test('a matrix reads as it does in canvas', () => {
    expect(evaluate(transform(dot, [0, 2, -2, 0, 100, 7]), 100, 27)).toBe(-2);
  });

  test('values scale with the shape, and a negative factor mirrors', () => {
    expect(evaluate(scale(dot, 3), 40, 0)).toBeCloseTo(7, 12);
    expect(evaluate(scale(dot, [-1, 1]), -10, 0)).toBe(-1);
  });

  test('a stretched field never overstates a distance', () => {
    const part = fc.double({ min: -4, max: 4, noNaN: true });
    fc.assert(
      fc.property(
        fc.array(part, { minLength: 6, maxLength: 6 }),
        value,
        value,
        value,
        (matrix, x, y, step) => {
          const field = transform(dot, matrix);
          const change = Math.abs(evaluate(field, x + step, y - step) - evaluate(field, x, y));
          expect(change).toBeLessThanOrEqual(field.lipschitz * Math.SQRT2 * Math.abs(step) + 1e-5);
        },
      ),
      seeded,
    );
  });

  test('a scale of 0 gives the limiting field', () => {
    expect(evaluate(scale(dot, 0), 3, 4)).toBeCloseTo(5, 6);
  });
});

test('a field says whether it is exact, and never flatters', () => {
  const disc = circle({ radius: 5 });
  const spiky = star({ radius: 9, innerRadius: 3 });
  const exact = [disc, spiky, invert(spiky), round(disc, 1), rotate(scale(spiky, -2), 1), union([disc])];
  const bound = [
    union([disc, spiky]),
    subtract(disc, spiky),
    round(spiky, 1),
    ring(disc, 6),
    scale(disc, [1, 2]),
    transform(disc, [1, 0, 1, 1, 0, 0]),
  ];
  expect(exact.map((field) => field.exact)).not.toContain(false);
  expect(bound.map((field) => field.exact)).not.toContain(true);
});

test('degenerate shapes give the limiting answer', () => {
  expect(atOrigin(box({ size: [100, 20], cornerRadius: 9999 }))).toBe(-10);
  expect(evaluate(segment({ from: [1, 1], to: [1, 1] }), 4, 5)).toBe(5);
  expect(evaluate(circle({ radius: 0 }), 3, 4)).toBe(5);
});
