import {
  box,
  circle,
  evaluate,
  grid,
  halfPlane,
  param,
  polygon,
  repeat,
  scale,
  segment,
  subtract,
  union,
} from '@isofield/field';
import { layer, scene } from '@isofield/scene';
import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { bakeMask, bakeMSDF, bakeMTSDF, bakeNormals, bakeSDF } from '../src/index.ts';

const bounds = [-16, -16, 16, 16];
const texelAt = ({ data, width, channels }, x, y) => [
  ...data.subarray((y * width + x) * channels, (y * width + x + 1) * channels),
];

/** Two boxes that abut along x = 0, where their union's value is 0 and the distance is not. */
const halves = union([box({ center: [-5, 0], size: [10, 20] }), box({ center: [5, 0], size: [10, 20] })]);

describe('bakeSDF', () => {
  test.each([
    [8, Uint8Array, 255, 0.5 / 255],
    [16, Uint16Array, 65535, 1e-5],
    [32, Float32Array, 1, 1e-5],
  ])('stores a circle in %i bits', (depth, Type, full, error) => {
    const { data } = bakeSDF(circle({ radius: 10 }), { width: 64, bounds, range: 6, depth });
    expect(data).toBeInstanceOf(Type);
    for (const [at, stored] of data.entries()) {
      const value = 0.5 - (Math.hypot((at % 64) - 31.5, (at >> 6) - 31.5) - 20) / 6;
      const expected = depth === 32 ? value : Math.min(Math.max(value, 0), 1);
      if (Math.abs(stored / full - expected) > error + 1e-6) expect.fail(`${stored} at ${at}`);
    }
  });

  test('finds no edge at a seam, wherever that lies', () => {
    for (let seam = 10; seam < 80; seam += 10) {
      const boxes = [0, 80].map((x) => box({ center: [(x + seam) / 2, 20], size: [Math.abs(x - seam), 40] }));
      const baked = grid(bakeSDF(union(boxes), { width: 64, depth: 32 }));
      expect(evaluate(baked, seam, 8)).toBeCloseTo(-8, 0);
    }
  });

  test('keeps a layer within its clip', () => {
    const disc = circle({ radius: 6 });
    const [clipped, plain] = [layer(box({ size: 20 }), { clip: disc }), disc].map((drawing) =>
      bakeSDF(drawing, { width: 32, depth: 32 }),
    );
    expect(clipped.bounds).toEqual(plain.bounds);
    expect([...clipped.data]).toEqual([...plain.data].map((value) => expect.closeTo(value, 2)));
  });

  test("stores true distances, or on request the field's own values", () => {
    const options = { width: 32, bounds, depth: 32 };
    expect(evaluate(grid(bakeSDF(halves, options)), 0.5, 0.5)).toBeCloseTo(-9.5, 2);
    expect(evaluate(grid(bakeSDF(halves, { ...options, values: 'field' })), 0.5, 0.5)).toBeCloseTo(-0.5, 4);
    const stretched = scale(circle({ radius: 4 }), [3, 1]);
    expect(
      evaluate(grid(bakeSDF(stretched, { ...options, bounds: [-16, -15.5, 16, 16.5] })), 15.5, 0),
    ).toBeCloseTo(3.5, 2);
  });

  test('floats reach an edge far outside the texture, however much of a pattern lies beyond', () => {
    const dots = (spacing) => repeat(subtract(circle({ radius: 2 }), circle({ radius: 1 })), { spacing });
    for (const [spacing, left] of [
      [70, 19],
      [9, 0],
    ]) {
      const options = { width: 32, bounds: [left, left, left + 32, left + 32], depth: 32 };
      const { data } = bakeSDF(dots(spacing), options);
      for (const [at, stored] of data.entries()) {
        const [x, y] = [at % 32, at >> 5].map((texel) => left + texel + 0.5);
        const radius = Math.hypot(...[x, y].map((place) => place - spacing * Math.round(place / spacing)));
        // Floats go as far as the texture's diagonal.
        const expected = Math.min(Math.abs(radius - 1.5) - 0.5, 32 * Math.SQRT2);
        if (Math.abs(8 * (0.5 - stored) - expected) > 0.01) expect.fail(`${stored} at ${at}`);
      }
    }
  });

  test('frames the shape with room for the range, in square texels', () => {
    const wide = box({ center: [100, 0], size: [110, 40] });
    expect(bakeSDF(wide, { width: 64 })).toMatchObject({ height: 29, bounds: [36, -29, 164, 29], range: 8 });
    expect(bakeSDF(wide).width).toBe(256);
    expect(bakeSDF(wide, { width: 64, height: 32, bounds }).bounds).toEqual([-32, -16, 32, 16]);
  });

  test('takes a scene and its parameters', () => {
    const drawing = scene([layer(circle({ radius: param('radius', 1) }), { opacity: param('fade', 1) })]);
    const texture = bakeSDF(drawing, { width: 64, depth: 16, params: { radius: 10, fade: 0.5 } });
    expect(evaluate(grid(texture), 10, 0)).toBeCloseTo(0, 2);
  });
});

describe('bakeMSDF', () => {
  /** How far from the true edge the furthest point is that a texture puts on the wrong side. */
  function worstError(field, texture) {
    const baked = grid(texture);
    let worst = 0;
    for (let y = -15; y < 15; y += 0.17) {
      for (let x = -15; x < 15; x += 0.17) {
        const value = evaluate(field, x, y);
        if (value < 0 !== evaluate(baked, x, y) < 0) worst = Math.max(worst, Math.abs(value));
      }
    }
    return worst;
  }

  test.each([
    ['a turned box', box({ size: [17, 11], rotation: 0.4 })],
    ['a bitten box', subtract(box({ size: [20.6, 20.6] }), circle({ center: [9, 3], radius: 6 }))],
    [
      'an arrowhead',
      polygon({
        points: [
          [-11, -9],
          [12, 0.3],
          [-11, 10],
          [-4, 0],
        ],
      }),
    ],
    ['a bar thinner than two texels', box({ size: [24, 1.3], rotation: 0.3 })],
  ])('keeps the corners of %s, which an SDF rounds', (_, field) => {
    expect(worstError(field, bakeMSDF(field, { width: 32, bounds, range: 4 }))).toBeLessThan(0.06);
    expect(worstError(field, bakeSDF(field, { width: 32, bounds, range: 4 }))).toBeGreaterThan(0.1);
  });

  test('bakes the part of an endless field that the bounds hold', () => {
    const field = halfPlane({ normal: [1, 2], offset: 1 });
    expect(worstError(field, bakeMSDF(field, { width: 32, bounds }))).toBeLessThan(0.02);
    const { data } = bakeMSDF(circle({ radius: 500 }), { width: 8, bounds });
    expect(new Set(data)).toEqual(new Set([255]));
    expect(new Set(bakeMSDF(union([]), { width: 8, bounds }).data)).toEqual(new Set([0]));
  });

  test('mitres a corner in its median, and rounds it in alpha', () => {
    const texture = bakeMTSDF(halves, { width: 32, bounds, depth: 16 });
    expect(evaluate(grid(texture), 12.5, 12.5)).toBeCloseTo(2.5, 2);
    expect(evaluate(grid({ ...texture, channel: 'alpha' }), 12.5, 12.5)).toBeCloseTo(2.5 * Math.SQRT2, 2);
  });
});

describe('maps', () => {
  test("a mask holds the shape's area, however soft", () => {
    for (const softness of [0, 4]) {
      const { data } = bakeMask(halves, { width: 64, bounds, softness });
      expect(data.reduce((sum, byte) => sum + byte / 255, 0) / 1600).toBeCloseTo(1, 2);
      expect(data.some((byte) => byte % 255 > 0)).toBe(softness > 0);
    }
  });

  test.each([0, 0.2, 0.5])('a mask gives a line %s texels wide its own ink', (width) => {
    const line = segment({ from: [-12, -5], to: [12, 5], width });
    const { data } = bakeMask(line, { width: 32, bounds });
    const ink = data.reduce((sum, byte) => sum + byte / 255, 0) / 26;
    expect(Math.abs(ink - width)).toBeLessThan(0.03);
  });

  test('a straight bevel at 45° leans away from each side', () => {
    const options = { width: 32, bounds, bevel: 4, profile: 'straight', steepness: 1 };
    const map = bakeNormals(halves, options);
    expect(texelAt(map, 16, 16)).toEqual([128, 128, 255, 255]);
    expect(texelAt(map, 24, 16)).toEqual([218, 128, 218, 255]);
    expect(texelAt(map, 12, 7)).toEqual([128, 218, 218, 255]);
    expect(texelAt(map, 0, 0)).toEqual([128, 128, 255, 0]);
    expect(texelAt(bakeNormals(halves, { ...options, green: 'down' }), 12, 7)[1]).toBe(37);
  });
});

test.each([bakeSDF, bakeMSDF, bakeMTSDF, bakeMask, bakeNormals])(
  '%o goes straight into a PNG encoder',
  (bake) => {
    for (const depth of [8, 16]) {
      const texture = bake(halves, { width: 20, depth });
      const { data, width, channels } = texture;
      expect(decode(encode(texture))).toMatchObject({ data, width, channels, depth });
    }
  },
);

test.each([
  [() => bakeSDF(halves, { size: 3 }), 'bakeSDF: unknown option "size"'],
  [() => bakeSDF(halves, { depth: 12 }), 'bakeSDF: depth must be 8, 16 or 32'],
  [() => bakeMSDF(halves, { range: 0 }), 'bakeMSDF: range must be'],
  [() => bakeMSDF(halves, { width: 8 }), 'a side of 8 texels leaves no room'],
  [() => bakeMSDF(halves, { width: 16000 }), '16000 × 16000 is past the limit'],
  [() => bakeMSDF(halves, { bounds: [0, 0, 0, 1] }), 'bakeMSDF: bounds must be'],
  [() => bakeMSDF(halfPlane({ normal: [1, 0], offset: 0 })), 'no end, so give bounds'],
  [() => bakeMSDF(halves, { bounds: [10, 0, 10 + 1e-9, 1e-9] }), 'bakeMSDF: the edge cannot be traced'],
  [() => bakeMask(union([])), 'empty, so give bounds'],
  [() => grid({ ...bakeSDF(halves, { width: 16 }), channels: 3 }), 'grid: channels must be 1'],
  [() => grid({ ...bakeSDF(halves, { width: 16 }), depth: 16 }), 'grid: depth must be 8'],
])('refuses bad input %#', (bake, message) => expect(bake).toThrow(message));
