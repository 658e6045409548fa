import { expect, test } from 'vitest';
import {
  bounds,
  box,
  circle,
  evaluate,
  halfPlane,
  intersect,
  invert,
  param,
  ring,
  rotate,
  round,
  scale,
  smoothUnion,
  subtract,
  union,
} from '../src/index.ts';

const disc = circle({ center: [10, 20], radius: 5 });
const rounded = (box) => box.map((side) => Number(side.toFixed(9)));

test('a level grows or shrinks the box', () => {
  expect(bounds(disc)).toEqual([5, 15, 15, 25]);
  expect(bounds(disc, { level: 2 })).toEqual([3, 13, 17, 27]);
  expect(bounds(disc, { level: -2 })).toEqual([7, 17, 13, 23]);
  expect(bounds(ring(disc, 1))).toEqual([4, 14, 16, 26]);
});

test('a turned shape has a tight box, not a turned one', () => {
  expect(rounded(bounds(rotate(circle({ radius: 5 }), 0.7)))).toEqual([-5, -5, 5, 5]);
  expect(bounds(rotate(box({ size: 2 }), Math.PI / 4))[2]).toBeCloseTo(Math.SQRT2, 12);
});

test('the level goes down to the shapes, so a rounded lens keeps its tips', () => {
  const lens = round(intersect([-99, 99].map((x) => circle({ center: [x, 0], radius: 100 }))), 10);
  expect(evaluate(lens, 0, 47.9)).toBeLessThan(0);
  expect(bounds(lens)[3]).toBeGreaterThan(47.9);
});

test('a stretched shape reaches further along its stretch', () => {
  const stretched = scale(circle({ radius: 1 }), [10, 1]);
  expect(rounded(bounds(stretched, { level: 1 }))).toEqual([-20, -2, 20, 2]);
  expect(evaluate(stretched, 20, 0)).toBeCloseTo(1, 12);
});

test('a pile of blended shapes swells past each of them', () => {
  const pile = smoothUnion(Array(50).fill(circle({ radius: 5 })), 8);
  const [, , right] = bounds(pile);
  expect(right).toBeGreaterThan(12);
  expect(evaluate(pile, right, 0)).toBeCloseTo(0, 9);
});

test('endless and empty fields say so', () => {
  expect(bounds(invert(disc))).toEqual([-Infinity, -Infinity, Infinity, Infinity]);
  expect(bounds(halfPlane({ normal: [0, 2], offset: 3 }))).toEqual([-Infinity, -Infinity, Infinity, 3]);
  for (const empty of [union([]), intersect([disc, circle({ radius: 1 })])]) {
    expect(bounds(empty)).toEqual([Infinity, Infinity, -Infinity, -Infinity]);
  }
});

test('a cutter adds nothing, and parameters count', () => {
  const cut = subtract(circle({ radius: param('radius', 1) }), disc);
  expect(bounds(cut, { params: { radius: 3 } })).toEqual([-3, -3, 3, 3]);
});
