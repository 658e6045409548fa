import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blendMargin } from '../src/blends/margin.ts';
import { primitives } from '../src/catalogue.ts';
import {
  bounds,
  box,
  chamferIntersect,
  chamferSubtract,
  chamferUnion,
  circle,
  columnsIntersect,
  columnsSubtract,
  columnsUnion,
  contains,
  engrave,
  evaluate,
  gradient,
  groove,
  halfPlane,
  morph,
  normalize,
  pick,
  pipe,
  scale,
  smoothExclude,
  smoothIntersect,
  smoothSubtract,
  smoothUnion,
  stairsUnion,
  tongue,
} from '../src/index.ts';
import { opPipe, opTongue } from '../src/math.ts';

const KINDS = ['quadratic', 'cubic', 'quartic', 'circular', 'exponential'];
const [left, above] = [
  [1, 0],
  [0, 1],
].map((normal) => halfPlane({ normal }));
const between = (min, max) => fc.double({ min, max, noNaN: true });

describe.each(KINDS)('the %s kind', (kind) => {
  test('moves a crease by a quarter of k', () => {
    expect(evaluate(smoothUnion([left, above], 8, { kind }), 3, 3)).toBeCloseTo(1, 12);
    expect(evaluate(smoothIntersect([left, above], 8, { kind }), 3, 3)).toBeCloseTo(5, 12);
    expect(evaluate(smoothSubtract(left, above, 8, { kind }), 3, -3)).toBeCloseTo(5, 12);
    expect(evaluate(smoothExclude(left, above, 8, { kind }), 0, 0)).toBeCloseTo(2, 12);
  });

  test('is hard at k = 0, also where the values are equal', () => {
    const at = (blend) => [evaluate(blend, 3, 3), evaluate(blend, 3, 5)];
    expect(at(smoothUnion([left, above], 0, { kind }))).toEqual([3, 3]);
    expect(at(smoothIntersect([left, above], 0, { kind }))).toEqual([3, 5]);
  });

  test('has no kink', () => {
    const blend = smoothUnion([left, above], 8, { kind });
    for (let y = -60; y < 60; y += 0.01) {
      expect(Math.abs(gradient(blend, 0, y)[0] - gradient(blend, 0, y + 0.01)[0])).toBeLessThan(0.003);
    }
  });
});

test('a circular fillet is an arc', () => {
  const radius = 8 / (4 - 2 * Math.SQRT2);
  const blend = smoothUnion([left, above], 8, { kind: 'circular' });
  for (const angle of [0.1, 0.7, 1.3]) {
    expect(evaluate(blend, radius * (1 - Math.cos(angle)), radius * (1 - Math.sin(angle)))).toBeCloseTo(
      0,
      12,
    );
  }
});

test('a misspelt kind lists the real ones', () => {
  expect(() => smoothUnion([left], 1, { kind: 'cubik' })).toThrow(
    /smoothUnion: kind must be "quadratic" or "cubic"/,
  );
});

test('a chamfer runs straight from one edge to the other', () => {
  for (const x of [1, 5, 8]) {
    expect(evaluate(chamferUnion([left, above], 10), x, 10 - x)).toBe(0);
    expect(evaluate(chamferIntersect([left, above], 10), -x, x - 10)).toBeCloseTo(0, 12);
    expect(evaluate(chamferSubtract(left, above, 10), -x, 10 - x)).toBeCloseTo(0, 12);
  }
});

test('stairs have as many steps as asked', () => {
  const stairs = stairsUnion([left, above], 12, { count: 2 });
  const rows = [2, 6, 10].map((y) => [2, 6, 10].map((x) => (contains(stairs, x, y) ? '#' : '.')).join(''));
  expect(rows).toEqual(['##.', '#..', '...']);
});

test.each([1, 2, 5])('%i columns are quarter circles that bulge out of the solid', (count) => {
  const [size, radius] = [20, 20 / count];
  for (let column = 0; column < count; column++) {
    for (const angle of [0, 0.3, 0.8, 1.4]) {
      const [x, y] = [radius * (column + Math.cos(angle)), radius * (count - 1 - column + Math.sin(angle))];
      expect(evaluate(columnsUnion([left, above], size, { count }), x, y)).toBeCloseTo(0, 12);
      expect(evaluate(columnsIntersect([left, above], size, { count }), x - size, y - size)).toBeCloseTo(
        0,
        12,
      );
      expect(evaluate(columnsSubtract(left, above, size, { count }), x - size, size - y)).toBeCloseTo(0, 12);
    }
  }
});

test('a tongue fills the groove in what faces it, and has the colour of its base', () => {
  const ridge = tongue(halfPlane({ normal: [0, 1], id: 'base' }), left, { width: 4, height: 6 });
  const slot = groove(halfPlane({ normal: [0, -1] }), left, { width: 4, depth: 6 });
  for (let x = -4.5; x < 5; x++) {
    for (let y = -2.5; y < 9; y++) {
      expect(contains(ridge, x, y)).toBe(y < 0 || (y < 6 && Math.abs(x) < 2));
      expect(evaluate(ridge, x, y)).toBeCloseTo(-evaluate(slot, x, y), 12);
      expect(evaluate(ridge, x, y)).toBeCloseTo(opTongue(y, x, 4, 6), 12);
    }
  }
  expect(pick(ridge, 1.9, 1)).toBe('base');
});

test('a pipe is round, and only where the edges cross', () => {
  const bead = pipe(left, above, 5);
  for (let angle = 0; angle < 7; angle += 0.3) {
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    expect(evaluate(bead, 5 * x, 5 * y)).toBeCloseTo(0, 12);
    expect(evaluate(bead, 9 * x, 9 * y)).toBeCloseTo(opPipe(9 * x, 9 * y, 5), 12);
  }
  expect([contains(bead, 0, 0), contains(bead, -20, 0), contains(bead, -20, -20)]).toEqual([
    true,
    false,
    false,
  ]);
  const [a, b] = [-8, 8].map((x) => circle({ center: [x, 0], radius: 10 }));
  expect(bounds(pipe(a, b, 1))).toEqual([-3, -11, 3, 11]);
});

test('a groove is a slot, and an engraving a V', () => {
  const slot = groove(above, left, { width: 4, depth: 6 });
  expect(
    [
      [0, -5],
      [0, -7],
      [1.5, -1],
      [2.5, -1],
    ].map((point) => contains(slot, ...point)),
  ).toEqual([false, true, false, true]);
  const cut = engrave(above, left, 6);
  expect(
    [
      [0, -6],
      [2, -4],
      [-6, 0],
    ].map((point) => evaluate(cut, ...point)),
  ).toEqual([0, 0, 0]);
});

test('a morph goes from one field to the other', () => {
  const [small, large] = [circle({ radius: 10, id: 'small' }), circle({ radius: 30, id: 'large' })];
  expect([0, 0.25, 1].map((amount) => evaluate(morph(small, large, amount), 0, 0))).toEqual([-10, -15, -30]);
  expect([0.2, 0.8].map((amount) => pick(morph(small, large, amount), 0, 0))).toEqual(['small', 'large']);
});

test('normalize gives true distances near a stretched edge, and leaves the edge alone', () => {
  const stretched = scale(box({ size: 20 }), [5, 1]);
  expect(evaluate(stretched, 55, 0)).toBeCloseTo(1, 9);
  expect(
    [
      [55, 0],
      [50, 0],
      [47, 0],
      [0, 13],
    ].map((point) => +evaluate(normalize(stretched), ...point).toFixed(6) + 0),
  ).toEqual([5, 0, -3, 3]);
  expect(normalize(stretched).lipschitz).toBe(Infinity);
});

const HARD = {
  union: (a, b) => (b - a > 0 ? [b - a, a] : [a - b, b]),
  intersect: (a, b) => (a - b > 0 ? [a - b, a] : [b - a, b]),
  subtract: (a, b) => [a + b, a],
  exclude: (a, b) => [b - Math.abs(a), a],
};

describe.each(primitives.filter(({ support }) => support > 0))(
  '$name',
  ({ kernel, family, support, fade }) => {
    test('is one of its operands outside its support', () => {
      fc.assert(
        fc.property(between(-40, 40), between(-40, 40), between(0, 8), (a, b, k) => {
          const [lead, winner] = HARD[family](a, b);
          if (lead > support * k) expect(kernel(a, b, k, 3)).toBeCloseTo(winner, 12);
        }),
        { seed: 2, numRuns: 500 },
      );
    });

    if (family !== 'union') return;

    test('hides a change beyond its margin from any chain', () => {
      const [k, tolerance, length] = [80, 1 / 255, 400];
      // The worst chains hold each next operand a fixed way below the fold.
      for (let lead = -0.99 * support; lead < support; lead += support / 100) {
        let [kept, dropped] = [kernel(0, 0, k, 3), 0];
        for (let operands = 3; operands < length; operands++) {
          const next = dropped - lead * k;
          [kept, dropped] = [kernel(kept, next, k, 3), kernel(dropped, next, k, 3)];
          if (-dropped > blendMargin(k, support, fade, operands, tolerance)) {
            expect(Math.abs(kept - dropped), `${operands} operands, ${lead} k apart`).toBeLessThan(tolerance);
          }
        }
      }
    });
  },
);
