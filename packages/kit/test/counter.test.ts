// A counter is read back from its samples, as a person would read it.
import { evaluate, param, tightBounds } from '@isofield/field';
import { sample } from '@isofield/raster';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { counter, digit } from '../src/index.ts';

const VIEW = { width: 560, height: 60, bounds: [-280, -30, 280, 30] };
const HEIGHT = 56;

/** The marks from left to right, each as its columns of ink. */
function marksOf(field, params = {}): boolean[][][] {
  const { data, width, height } = sample(field, { ...VIEW, params });
  const marks = [[]];
  for (let x = 0; x < width; x++) {
    const column = Array.from({ length: height }, (_, y) => data[y * width + x] < 0);
    if (column.includes(true)) marks.at(-1).push(column);
    else if (marks.at(-1).length > 0) marks.push([]);
  }
  return marks.slice(0, -1);
}

const NUMERALS = Array.from({ length: 10 }, (_, value) => marksOf(digit({ value, height: HEIGHT }))[0]);

function nameOf(mark: boolean[][]): string {
  const middle = mark[mark.length >> 1];
  if (!mark.some((column) => column.slice(0, 20).includes(true))) return middle[30] ? '-' : '.';
  const misses = NUMERALS.map(
    (numeral) =>
      [mark, numeral].flatMap((one) =>
        one.flatMap((column, x) => column.filter((_, y) => !mark[x]?.[y] !== !numeral[x]?.[y])),
      ).length,
  );
  const least = Math.min(...misses);
  return least < 400 ? String(misses.indexOf(least)) : '?';
}

const shown = counter({
  value: param('value', 0),
  decimals: param('decimals', 0),
  minDigits: param('minDigits', 1),
  height: HEIGHT,
});
const read = (params) => marksOf(shown, params).map(nameOf).join('');

test('each digit crosses its upper and lower halves where that numeral does', () => {
  // Where a level line meets ink, a quarter of the way down and two thirds: left, middle or right.
  const crossings = (value, y) => {
    const field = digit({ value, height: 100, weight: 0.04 });
    const inked = Array.from({ length: 80 }, (_, x) => x - 40).filter((x) => evaluate(field, x, y) < 0);
    return [...new Set(inked.map((x) => (x < -12 ? 'L' : x > 12 ? 'R' : 'M')))].join('');
  };
  const found = Array.from({ length: 10 }, (_, value) => `${crossings(value, -28)} ${crossings(value, 18)}`);
  expect(found).toEqual(['LR LR', 'M M', 'LR M', 'M R', 'M LR', 'L R', 'M LR', 'R M', 'LR LR', 'LR M']);
  expect([0, 8].map((value) => evaluate(digit({ value, height: 100 }), 0, -3) < 0)).toEqual([false, true]);
});

test.each([
  [{ value: 0 }, '0'],
  [{ value: 100_000 }, '100000'],
  [{ value: 9.5 }, '10'],
  [{ value: 999.49 }, '999'],
  [{ value: -0.4 }, '0'],
  [{ value: -0.5 }, '-1'],
  [{ value: -999_999 }, '-999999'],
  [{ value: 5e9 }, '999999'],
  [{ value: 0.07, decimals: 2 }, '0.07'],
  [{ value: -0.004, decimals: 2 }, '0.00'],
  [{ value: -9.96, decimals: 1 }, '-10.0'],
  [{ value: 9999.99, decimals: 2 }, '9999.99'],
  [{ value: 9999.996, decimals: 2 }, '10000.0'],
  [{ value: 123_456.7, decimals: 2 }, '123457'],
  [{ value: -7, minDigits: 3 }, '-007'],
  [{ value: 1234, minDigits: 2 }, '1234'],
])('%j reads %s', (params, text) => {
  expect(read(params)).toBe(text);
});

test('any number reads as toFixed writes it', () => {
  const wholes = fc
    .integer({ min: 1, max: 6 })
    .chain((digits) => fc.integer({ min: 1, max: 10 ** digits - 2 }));
  fc.assert(
    fc.property(
      wholes,
      fc.integer({ min: -49, max: 49 }),
      fc.nat(2),
      fc.constantFrom(-1, 1),
      (whole, off, decimals, sign) => {
        const value = (sign * (whole + off / 100)) / 10 ** decimals;
        expect(read({ value, decimals })).toBe(value.toFixed(decimals));
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('what is not shown leaves nothing for an outline or a glow to follow', () => {
  const alone = sample(digit({ value: 7, height: HEIGHT }), VIEW).data;
  const { data } = sample(shown, { ...VIEW, params: { value: 7 } });
  const near = Array.from(alone.keys()).filter((at) => alone[at] < 2 * HEIGHT);
  expect(Math.max(...near.map((at) => Math.abs(data[at] - alone[at])))).toBeLessThan(0.01);
});

test('it is as tall as it is told, and stands where it is aligned', () => {
  const [left, middle, right] = [0, 0.5, 1].map((align) =>
    tightBounds(counter({ value: 800, height: 40, align })),
  );
  expect([middle[1], middle[3]]).toEqual([expect.closeTo(-20, 0), expect.closeTo(20, 0)]);
  // Each end has half of the gap between digits.
  expect(left[0]).toBeGreaterThan(0);
  expect(left[0]).toBeLessThan(4);
  expect(right[2]).toBeLessThan(0);
  expect(right[2]).toBeGreaterThan(-4);
  expect(Math.abs(middle[0] + middle[2])).toBeLessThan(1);
});

test('a fixed value past six digits is refused by name', () => {
  expect(() => counter({ value: 1e6 })).toThrow(/counter: value .*999,?999/);
});
