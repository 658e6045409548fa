// Small inputs that distance functions often get wrong, with answers worked by hand.
import { describe, expect, test } from 'vitest';
import {
  arc,
  box,
  circle,
  evaluate,
  type Field,
  gear,
  instances,
  param,
  pie,
  regularPolygon,
  segment,
  star,
  triangle,
  union,
} from '../src/index.ts';
import { thinCoverage } from '../src/math.ts';

const TURN = 2 * Math.PI;
const degrees = (angle: number) => (angle / 360) * TURN;
const grid = Array.from({ length: 41 * 41 }, (_, at) => [3 * (at % 41) - 60, 3 * Math.floor(at / 41) - 60]);

describe('box', () => {
  test('clamps a corner radius that is too large', () => {
    expect(evaluate(box({ size: [100, 20], cornerRadius: 9999 }), 0, 0)).toBe(-10);
  });

  test('takes four radii clockwise from the top left, fixed or changing', () => {
    const shape = box({ size: 20, cornerRadius: [1, 2, param('third', 9), 4] });
    for (const [x, y, radius] of [
      [-10, -10, 1],
      [10, -10, 2],
      [10, 10, 3],
      [-10, 10, 4],
    ]) {
      expect(evaluate(shape, x, y, { third: 3 })).toBeCloseTo(radius * (Math.SQRT2 - 1), 12);
    }
  });

  test('packs four radii for each instance', () => {
    const boxes = instances(box, { size: 20, cornerRadius: Float32Array.of(0, 0, 10, 0) });
    expect(evaluate(union([boxes]), 12, 16)).toBe(10);
  });

  test('refuses two radii', () => {
    // @ts-expect-error
    expect(() => box({ size: 20, cornerRadius: [1, 2] })).toThrow('box: cornerRadius must be 4 numbers');
  });
});

test('a segment of no length is a point', () => {
  expect(evaluate(segment({ from: [1, 1], to: [1, 1] }), 4, 5)).toBe(5);
});

test('a triangle may wind either way, and lie in a line', () => {
  expect(evaluate(triangle({ a: [0, 0], b: [2, 2], c: [2, -2] }), -1, 0)).toBe(1);
  expect(evaluate(triangle({ a: [2, -2], b: [2, 2], c: [0, 0] }), -1, 0)).toBe(1);
  expect(evaluate(triangle({ a: [0, 0], b: [3, 4], c: [6, 8], cornerRadius: 2 }), 9, 12)).toBe(5);
});

describe('sweeps', () => {
  const band = { radius: 40, width: 10 };

  test.each([TURN, -TURN, Math.fround(TURN), 9])('a pie of sweep %f is the circle, with no seam', (sweep) => {
    const [whole, disc] = [pie({ radius: 50, start: 0, sweep }), circle({ radius: 50 })];
    for (const [x, y] of grid) expect(evaluate(whole, x, y)).toBe(evaluate(disc, x, y));
  });

  test.each<[string, Field]>([
    ['a pie', pie({ radius: 50, start: 0, sweep: 0 })],
    ['a round arc', arc({ ...band, start: 0, sweep: 0 })],
    ['a flat arc', arc({ ...band, start: 0, sweep: 0, caps: 'flat' })],
  ])('%s of sweep 0 keeps its distance and leaves no hairline', (_, shape) => {
    expect(evaluate(shape, 40, -7)).toBe(7);
    for (const y of [0, 0.1, 0.25, 0.49]) {
      const [value, inward, outward] = [y, y - 0.5, y + 0.5].map((at) => evaluate(shape, 40, at));
      expect(thinCoverage(value, 0, 1, inward, outward)).toBeCloseTo(0, 12);
    }
  });

  test.each([
    [300, 70],
    [10, -70],
  ])('an arc from %i° through %i° covers 0°', (start, sweep) => {
    for (const caps of ['round', 'flat'] as const) {
      const shape = arc({ ...band, start: degrees(start), sweep: degrees(sweep), caps });
      expect(evaluate(shape, 40, 0)).toBeCloseTo(-5, 12);
      expect(evaluate(shape, 0, 40)).toBeGreaterThan(30);
    }
  });

  test('an arc that just reaches its centre is solid there', () => {
    const shape = arc({ radius: 10, width: 20, start: -TURN / 3, sweep: (2 * TURN) / 3 });
    expect(evaluate(shape, 0, 0)).toBeCloseTo(-10, 12);
  });

  test('caps are round unless asked to be flat', () => {
    const quarter = { ...band, start: 0, sweep: TURN / 4 };
    expect(evaluate(arc(quarter), 40, -3)).toBeCloseTo(-2, 12);
    expect(evaluate(arc({ ...quarter, caps: 'flat' }), 40, -3)).toBeCloseTo(3, 12);
  });

  test('a choice is one of its words, and never a number, a parameter or packed', () => {
    const options = { ...band, start: 0, sweep: 1 };
    const message = 'caps must be "round" or "flat"';
    // @ts-expect-error
    expect(() => arc({ ...options, caps: 'square' })).toThrow(`arc: ${message}, but is "square"`);
    // @ts-expect-error
    expect(() => arc({ ...options, caps: 1 })).toThrow(message);
    // @ts-expect-error
    expect(() => arc({ ...options, caps: param('caps', 1) })).toThrow(message);
    // @ts-expect-error
    expect(() => instances(arc, { ...options, caps: Float32Array.of(1) })).toThrow(message);
  });
});

test.each<[string, Field]>([
  ['star', star({ count: 6, radius: 50, innerRadius: 20 })],
  ['regularPolygon', regularPolygon({ count: 6, radius: 50 })],
  ['gear', gear({ count: 6, radius: 50, innerRadius: 35 })],
])('%s is the same at negative coordinates', (_, shape) => {
  for (const [x, y] of grid) {
    expect(evaluate(shape, -x, y)).toBeCloseTo(evaluate(shape, x, y), 10);
    expect(evaluate(shape, x, -y)).toBeCloseTo(evaluate(shape, x, y), 10);
  }
});

test('a star whose valleys are flat is inside at its centre', () => {
  for (let radius = 1; radius < 100; radius++) {
    expect(evaluate(star({ count: 3, radius, innerRadius: radius / 2 }), 0, 0)).toBeCloseTo(-radius / 2, 10);
  }
});
