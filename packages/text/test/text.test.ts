import { bounds, evaluate, param, pick, union } from '@isofield/field';
import { rasterize, sample } from '@isofield/raster';
import { parseScene, silhouette, stringifyScene } from '@isofield/scene';
import { toScene } from '@isofield/scene/internal/drawings';
import { Program } from '@isofield/scene/internal/program';
import { describe, expect, test } from 'vitest';
import { loadFont, text } from '../src/index.ts';
import { bytesOf } from './fonts.ts';

const inter = loadFont(bytesOf('inter'));
const dejavu = loadFont(bytesOf('dejavu'));

// Inter's H spans x = 180 to 1342 and is 1490 high, and advances by 1522, at 2048 units to the em.
const UNITS = { size: 2048 };
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 6));

describe('layout', () => {
  test('the first baseline is at y = 0 and the pen starts at x = 0', () => {
    const field = text(inter, 'H', UNITS);
    expect(bounds(field)).toEqual(near([180, -1490, 1342, 0]));
    expect(evaluate(field, 80, -700)).toBeCloseTo(100);
    expect(evaluate(field, 275, -300)).toBeCloseTo(-95);
    expect(field.exact).toBe(true);
  });

  test.each(['\n', '\r\n', '\r', '\u2028'])('%j starts a line', (end) => {
    expect(bounds(text(inter, `H${end}${end}H`, { ...UNITS, lineHeight: 1.5 }))[3]).toBeCloseTo(2 * 3072);
  });

  test("lines are the font's own height apart", () => {
    expect(bounds(text(inter, 'H\nH', UNITS))[3]).toBeCloseTo(1984 + 494);
  });

  test('each line is aligned by itself, with no spacing after its last letter', () => {
    const options = { ...UNITS, letterSpacing: 0.25, lineHeight: 1 };
    const width = 2 * 1522 + 512;
    expect(bounds(text(inter, 'HH\nH', { ...options, align: 'right' }))).toEqual(
      near([180 - width, -1490, -180, 2048]),
    );
    const centred = text(inter, 'HH\nH', { ...options, align: 'center' });
    expect(bounds(centred)[0]).toBeCloseTo(180 - width / 2);
    expect(evaluate(centred, 180 - 1522 / 2, 2000)).toBeCloseTo(0);
  });

  test('features can be turned off', () => {
    const right = (features) => bounds(text(inter, 'AV', { ...UNITS, features }))[2];
    expect(right({ kern: false }) - right({})).toBeCloseTo(140);
  });

  test('size, centre and rotation may be parameters', () => {
    const field = text(inter, 'H', {
      size: param('size', 10),
      center: param('at', [0, 0]),
      rotation: Math.PI / 2,
    });
    expect(bounds(field, { params: { size: 2048, at: [10, 20] } })).toEqual(near([10, 200, 1500, 1362]));
  });

  test.each(['', ' \t\n'])('%j is the empty field', (string) => {
    expect(evaluate(text(inter, string, UNITS), 0, 0)).toBe(evaluate(union([]), 0, 0));
  });
});

describe('glyphs', () => {
  test('overlapping contours leave no seam', () => {
    // The crossbar of the t is a contour of its own, which runs through the stem.
    const heavy = text(inter, 't+#', { size: 200, axes: { wght: 900 } });
    const { data, width } = sample(heavy, { width: 400, height: 200, bounds: [0, -180, 400, 20] });
    const isBuried = (at) => [-2, 2].every((dx) => [-2, 0, 2].every((dy) => data[at + dx + dy * width] < 0));
    const depths = data.filter((_, at) => isBuried(at) && isBuried(at - 2) && isBuried(at + 2));
    expect(depths.length).toBeGreaterThan(10_000);
    expect(depths.reduce((most, value) => Math.max(most, value), -Infinity)).toBeLessThan(-1);
  });

  test('an outline is stored once, however often and in whatever colour it appears', () => {
    const words = (field) => new Program(toScene(field)).values.columnWords;
    const many = union([
      text(inter, 'e'.repeat(500), { size: 9 }),
      text(inter, 'e', { size: 30, color: 'red' }),
    ]);
    expect(words(many)).toBe(words(text(inter, 'e', { size: 10 })));
    expect(stringifyScene(text(inter, 'e'.repeat(500), UNITS)).match(/"outline",/g)).toHaveLength(1);
  });

  test('text keeps its values, colour and id through a scene file', () => {
    const opened = parseScene(stringifyScene(text(inter, 'He', { ...UNITS, color: 'red', id: 'title' })));
    expect(evaluate(silhouette(opened), 2000, -900)).toBe(evaluate(text(inter, 'He', UNITS), 2000, -900));
    expect(pick(silhouette(opened), 275, -300)).toBe('title');
    expect([...rasterize(opened, { width: 1, height: 1, bounds: [270, -305, 280, -295] }).data]).toEqual([
      255, 0, 0, 255,
    ]);
  });

  test('a coarser tolerance takes fewer pieces and stays within it', () => {
    const [fine, coarse] = [1e-4, 0.5].map((tolerance) => text(dejavu, 'S', { size: 100, tolerance }));
    expect(stringifyScene(coarse).length).toBeLessThan(stringifyScene(fine).length / 2);
    for (let y = -80; y < 5; y += 3)
      for (let x = 0; x < 60; x += 3)
        expect(Math.abs(evaluate(fine, x, y) - evaluate(coarse, x, y))).toBeLessThan(0.5);
  });

  test('a missing glyph throws, or is reported and drawn as a placeholder', () => {
    expect(() => text(inter, 'a漢漢😀', UNITS)).toThrow(
      'Inter has no glyph for "漢" (U+6F22), "😀" (U+1F600)',
    );
    const reports = [];
    const field = text(dejavu, '漢', { size: 100, onMissing: (characters) => reports.push(characters) });
    expect(reports).toEqual([['漢']]);
    expect(bounds(field)[2]).toBeGreaterThan(30);
    expect([inter.has('aé'), inter.has('a\r\n\tb'), inter.has('a漢')]).toEqual([true, true, false]);
  });
});

test('text of size 0 is the empty field', () => {
  expect(evaluate(text(inter, 'a', { size: 0 }), 0, 0)).toBeGreaterThan(1e9);
});

describe('bad input', () => {
  test.each([
    [{}, 'text: size must be'],
    [{ size: -1 }, 'text: size must be'],
    [{ size: 1, colour: 'red' }, 'unknown option "colour"'],
    [{ size: 1, align: 'middle' }, 'text: align must be'],
    [{ size: 1, center: [Number.NaN, 0] }, 'text: center[0] must be'],
    [{ size: 1, id: 5 }, 'text: id must be'],
    [{ size: 1, tolerance: 0 }, 'text: tolerance must be'],
    [{ size: 1, features: ['tnum'] }, 'text: features must be'],
    [{ size: 1, features: { liga: 'off' } }, 'text: features.liga must be'],
    [{ size: 1, onMissing: true }, 'text: onMissing must be a function'],
    [{ size: 1, axes: { weight: 700 } }, 'Inter has no axis "weight". It has opsz, wght'],
    [{ size: 1, axes: { wght: 1000 } }, 'text: axes.wght must be a number from 100 to 900'],
  ])('%j', (options, message) => expect(() => text(inter, 'a', options)).toThrow(message));

  test('text past the limit is refused', () => {
    expect(() => text(inter, 'a'.repeat(100_001), UNITS)).toThrow('limit of 100000');
  });
});
