import {
  box,
  circle,
  halfPlane,
  instances,
  intersect,
  param,
  repeat,
  segment,
  smoothUnion,
  subtract,
  transform,
  union,
} from '@isofield/field';
import { pixelAt } from '@isofield/harness';
import { layer, scene } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { probe, probeLine, renderView, VIEW_MODES } from '../src/index.ts';
import { labelIsolines } from '../src/marks/labels.ts';
import { Sheet } from '../src/sheet.ts';
import { valueScale } from '../src/views/isolines.ts';

/** A unit is a pixel, and the pixels' centres have whole coordinates. */
const VIEW = { width: 201, height: 161, bounds: [-100.5, -80.5, 100.5, 80.5] };
const disc = circle({ radius: 40 });

const colorAt = (image, x, y) => pixelAt(image, x + 100, y + 80);
const isDark = (image, x, y) => Math.max(...colorAt(image, x, y).slice(0, 3)) < 130;
const channels = (css) => css.match(/\d+/g).map(Number);

/** The largest difference between a grid and a formula for it. */
function worstMiss({ data, width, height }, expected, [minX, minY, maxX, maxY] = VIEW.bounds) {
  return data.reduce((worst, found, at) => {
    const x = minX + (((at % width) + 0.5) * (maxX - minX)) / width;
    const y = minY + ((Math.floor(at / width) + 0.5) * (maxY - minY)) / height;
    return Math.max(worst, Math.abs(found - expected(x, y)));
  }, 0);
}

/** The unsigned distance to the sides of a rectangle. */
function toRectangle(x, y, [minX, minY, maxX, maxY]) {
  const [dx, dy] = [Math.max(minX - x, x - maxX), Math.max(minY - y, y - maxY)];
  return dx > 0 || dy > 0 ? Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) : -Math.max(dx, dy);
}

describe('the error view', () => {
  const errors = async (field, view = VIEW) => (await renderView(field, view, { mode: 'error' })).grid;

  test.each([
    ['a disc', disc],
    ['a turned box', box({ size: [90, 50], rotation: 0.4 })],
    ['a line a fifth of a pixel wide', segment({ from: [-60, 0.3], to: [70, 0.3], width: 0.2 })],
    ['a box far out of view', box({ size: 300, center: [2000, -900], rotation: 0.3 })],
    ['a disc that holds the whole view', circle({ radius: 500, center: [30, 0] })],
    [
      'discs in and out of view',
      union([circle({ radius: 10, center: [-90, 0] }), circle({ radius: 10, center: [190, 0] })]),
    ],
    ['endless discs', repeat(circle({ radius: 12 }), { spacing: [70, 70] })],
    ['a half-plane', halfPlane({ normal: [1, 2], offset: 300 })],
  ])('finds none in %s, to within 0.71 of a pixel', async (_, field) => {
    expect(worstMiss(await errors(field), () => 0)).toBeLessThan(0.71);
  });

  test('shows what a cut does to the outside, and takes no flush cut for an edge', async () => {
    const halved = subtract(box({ size: [120, 60] }), box({ size: 60, center: [30, 0] }));
    const value = (x, y) => {
      const signed = (rectangle) => {
        const isInside = x > rectangle[0] && x < rectangle[2] && Math.abs(y) < 30;
        return (isInside ? -1 : 1) * toRectangle(x, y, rectangle);
      };
      return Math.max(signed([-60, -30, 60, 30]), -signed([0, -30, 60, 30]));
    };
    const truth = (x, y) => Math.abs(value(x, y)) - toRectangle(x, y, [-60, -30, 0, 30]);
    expect(truth(60, 0)).toBe(-60);
    expect(worstMiss(await errors(halved), truth)).toBeLessThan(0.71);
  });

  test('takes no seam for an edge, at any scale', async () => {
    const pair = union([-3, 3].map((x) => box({ size: 6e-3, center: [x * 1e-3, 0] })));
    const { data } = await errors(pair, { ...VIEW, bounds: VIEW.bounds.map((side) => side * 1e-4) });
    expect(data[80 * 201 + 100]).toBeCloseTo(-3e-3, 5);
  });

  test('says when there is no outline', async () => {
    const nothing = intersect([disc, circle({ radius: 10, center: [90, 0] })]);
    expect((await renderView(nothing, VIEW, { mode: 'error' })).legend.caption).toContain('no outline');
  });
});

describe('the slope view', () => {
  const slopes = async (field) => (await renderView(field, VIEW, { mode: 'slope' })).grid;

  test('is 1 all over a box, creases too', async () => {
    expect(worstMiss(await slopes(box({ size: [90, 50] })), () => 1)).toBeLessThan(1e-5);
  });

  test('dips where a blend mixes two gradients', async () => {
    const walls = [halfPlane({ normal: [1, 0], offset: 0 }), halfPlane({ normal: [0, 1], offset: 0 })];
    const expected = (x, y) => {
      const share = Math.min(1, Math.max(0, 0.5 + (y - x) / 80));
      return Math.hypot(share, 1 - share);
    };
    expect(worstMiss(await slopes(smoothUnion(walls, 40)), expected)).toBeLessThan(1e-5);
  });

  test("has its legend's colours", async () => {
    const image = await renderView(transform(disc, [2, 0, 0, 1, 0, 0]), VIEW, { mode: 'slope' });
    const stop = (value) => channels(image.legend.stops.find((stop) => stop.value === value).color);
    expect(colorAt(image, 30, 0)).toEqual([...stop(0.5), 255]);
    expect(colorAt(image, 0, 20)).toEqual([...stop(1), 255]);
    expect(image.legend.ticks).toEqual([0, 0.5, 1, 1.5, 2]);
  });
});

describe('the cost view', () => {
  const view = { width: 320, height: 64, bounds: [0, 0, 320, 64] };
  const costsAlong = async (drawing) => {
    const { grid } = await renderView(drawing, view, { mode: 'cost' });
    return Array.from({ length: 20 }, (_, tile) => grid.data[24 * 320 + 16 * tile + 8]).join('');
  };
  const dots = instances(circle, {
    center: new Float32Array([40, 24, 166, 24, 170, 24, 296, 24]),
    radius: 2,
  });

  test('counts the shapes whose edges are in each tile', async () => {
    expect(await costsAlong(union([dots]))).toBe('00100000002000000010');
  });

  test('counts nothing where one flat colour hides the rest', async () => {
    const cover = layer(halfPlane({ normal: [1, 0], offset: 104 }), { fill: 'red' });
    expect(await costsAlong(scene([union([dots]), cover]))).toBe('00000010002000000010');
  });
});

describe('isolines', () => {
  test('lie at round levels, and are as wide on a stretched field', async () => {
    const image = await renderView(transform(disc, [2, 0, 0, 1, 0, 0]), VIEW, {
      mode: 'isolines',
      range: 1e6,
    });
    expect(image.legend.caption).toContain('every 20.');
    const linesAlong = (length, colorOf) => {
      const greens = Array.from({ length }, (_, step) => colorOf(step)[1]);
      return [...greens.keys()].filter((step) => step > 2 && greens[step] < 170);
    };
    expect(linesAlong(100, (x) => colorAt(image, x, 0))).toEqual([40, 80]);
    expect([isDark(image, 80, 0), isDark(image, 0, 40), isDark(image, 82, 0), isDark(image, 0, 42)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('have labels that lie along them, one to a level', async () => {
    const sheet = await Sheet.open(halfPlane({ normal: [0, 1], offset: 0 }), VIEW, 1);
    const [patches] = labelIsolines(sheet, 30, valueScale(sheet));
    const ends = patches.operands.map(({ options }) =>
      [options.from[1] - 80.5, options.to[1] - 80.5].map(Math.round),
    );
    expect(ends.sort(([a], [b]) => a - b)).toEqual([-60, -30, 30, 60].map((y) => [y, y]));
  });
});

test('arrows point uphill', async () => {
  const image = await renderView(halfPlane({ normal: [1, 0], offset: 500 }), VIEW, { mode: 'gradient' });
  const columns = Array.from(
    { length: 27 },
    (_, x) => Array.from({ length: 27 }, (_, y) => y).filter((y) => colorAt(image, x, y)[2] < 140).length,
  );
  const inked = columns.filter((count) => count > 0);
  // A shaft 16 long, whose head is at its right.
  expect(Math.abs(inked.length - 17)).toBeLessThanOrEqual(1);
  expect(inked.indexOf(Math.max(...inked))).toBeGreaterThan(10);
});

test('the distance view takes colours and a spacing', async () => {
  const style = { inside: 'lime', outside: [1, 0, 0, 1], spacing: 20 };
  const image = await renderView(disc, VIEW, style);
  const shade = (depth) => 255 * (1 - Math.exp((-6 * depth) / 80.5));
  expect(colorAt(image, 20, 0)).toEqual([0, Math.round(shade(20)), 0, 255]);
  expect(colorAt(image, 70, 0)).toEqual([Math.round(0.8 * shade(30)), 0, 0, 255]);
  expect(channels(image.legend.stops[0].color)).toEqual([0, Math.round(shade(40.25)), 0]);
});

test('a colour bar is drawn only if asked for, and where there is room', async () => {
  const corner = async (side, colorBar) => {
    const view = { width: side, height: side, bounds: [-50, -50, 50, 50] };
    return pixelAt(await renderView(disc, view, { mode: 'gradient', colorBar }), 16, side - 16);
  };
  expect(await corner(300, true)).toEqual([255, 255, 255, 255]);
  expect(await corner(300, false)).not.toEqual([255, 255, 255, 255]);
  expect(await corner(100, true)).toEqual(await corner(100, false));
});

test.each(VIEW_MODES)(
  '%s follows parameters, and copes with an empty scene and with one pixel',
  async (mode) => {
    const faded = (radius) => layer(circle({ radius }), { opacity: param('fade', 1) });
    const set = await renderView(faded(param('r', 5)), { ...VIEW, params: { r: 40, fade: 0.5 } }, { mode });
    const fixed = await renderView(faded(40), { ...VIEW, params: { fade: 0.5 } }, { mode });
    expect(set.data.every((byte, at) => byte === fixed.data[at])).toBe(true);
    for (const [drawing, side] of [
      [scene([]), 300],
      [disc, 1],
    ]) {
      const image = await renderView(
        drawing,
        { ...VIEW, width: side, height: side },
        { mode, colorBar: true },
      );
      expect([image.data.length, image.grid?.data.some(Number.isNaN) ?? false]).toEqual([
        4 * side * side,
        false,
      ]);
    }
  },
);

test.each([
  [{ mode: 'extrude' }, 'mode must be one of color, distance'],
  [{ spacing: 0 }, 'spacing must be a number'],
  [{ inside: 'bleu' }, 'inside must be a CSS colour'],
  [{ colourBar: true }, 'unknown option "colourBar"'],
])('%j is refused', (options, message) => expect(renderView(disc, VIEW, options)).rejects.toThrow(message));

test('a probe tells the value from the distance', () => {
  const lens = intersect([-30, 30].map((x) => circle({ radius: param('r', 1), center: [x, 0] })));
  const found = probe(lens, 0, -72, { r: 50 });
  const close = (numbers) => numbers.map((number) => expect.closeTo(number, 1));
  expect([found.value, found.slope, found.distance]).toEqual(close([28, 1, 32]));
  expect(found.closestPoint).toEqual(close([0, -40]));
  expect(probe(disc, 30, -40).normal).toEqual(close([0.6, -0.8]));
  expect([probe(disc, 0, 10).distance, probe(scene([]), 0, 0).closestPoint]).toEqual([-30, undefined]);
});

test('a line is probed from end to end', () => {
  expect([...probeLine(disc, { from: [-60, 0], to: [20, 0] }, { count: 5 })]).toEqual([20, 0, -20, -40, -20]);
  expect(() => probeLine(disc, { from: [0, 0] })).toThrow('probeLine: to must be a finite [x, y]');
});
