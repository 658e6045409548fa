import { expect, test } from 'vitest';
import {
  bounds,
  circle,
  evaluate,
  gradient,
  instances,
  param,
  pick,
  round,
  smoothUnion,
  subtract,
  translate,
  union,
} from '../src/index.ts';

const dot = (x, options = {}) => circle({ center: [x, 0], radius: 1, ...options });

function grow(start, steps, step) {
  let field = start;
  for (let index = 1; index <= steps; index++) field = step(field, index);
  return field;
}

test.each([
  ['union', (field, next) => union([field, next])],
  ['union from the right', (field, next) => union([next, field])],
  ['smoothUnion', (field, next) => smoothUnion([field, next], 1)],
])('a %s built in 100,000 steps answers every query', (_, join) => {
  const field = grow(dot(0), 100_000, (field, index) => join(field, dot(5 * index, { id: `dot ${index}` })));
  expect(evaluate(field, 250_000, 0)).toBe(-1);
  expect(gradient(field, 250_000, 0.5)[1]).toBeCloseTo(1, 3);
  expect(pick(field, 500_000, 0)).toBe('dot 100000');
  expect(bounds(field)[2]).toBeGreaterThanOrEqual(500_001);
});

test('a fold may add a parameter at every step', () => {
  const field = grow(dot(0), 30_000, (field, index) =>
    union([field, dot(5 * index, { radius: param(`r${index}`, 1) })]),
  );
  expect(evaluate(field, 50, 0, { r10: 2 })).toBe(-2);
});

test('nesting works up to its limit, and past it names the limit', () => {
  const deepest = grow(dot(0), 500, (field) => translate(round(field, 1), [1, 0]));
  expect(evaluate(deepest, 500, 0)).toBe(-501);
  expect(bounds(deepest)).toEqual([-1, -501, 1001, 501]);
  expect(() => round(deepest, 1)).toThrow(/nesting is past the limit of 1000/);
});

test('a subtree doubled 40 times is refused', () => {
  for (const double of [
    (field) => union([field, translate(field, [1, 0])]),
    (field) => subtract(field, field),
  ]) {
    expect(() => grow(dot(0), 40, double)).toThrow(/past the limit of 2000000/);
  }
});

test('instances count toward the limit', () => {
  expect(() => instances(circle, { radius: new Float32Array(2_000_001) })).toThrow(/past the limit/);
});
