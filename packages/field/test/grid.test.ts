import { seededRandom } from '@isofield/harness/random';
import { describe, expect, test } from 'vitest';
import {
  bounds,
  circle,
  closestPoint,
  evaluate,
  gradient,
  grid as gridOf,
  invert,
  param,
  pick,
  raycast,
  ring,
  round,
  scale,
  subtract,
  tightBounds,
  translate,
  union,
} from '../src/index.ts';

const grid = (texels, options) => gridOf({ ...texels, ...options });
const square = (data) => ({ data, width: 2, height: 2 });
const near = (numbers, digits = 5) => numbers.map((number) => expect.closeTo(number, digits));

function sampled(distance, side, Type = Float32Array) {
  const data = Type.from({ length: side * side }, (_, at) =>
    distance((at % side) + 0.5, Math.floor(at / side) + 0.5),
  );
  return { data, width: side, height: side };
}

const disc = (x, y) => Math.hypot(x - 32, y - 32) - 20;
const texture = sampled((x, y) => 255 * (0.5 - disc(x, y) / 8), 64, Uint8ClampedArray);

test('values are bilinear between texel centres, and rise by the distance beyond them', () => {
  const field = grid(square([0, 2, 4, 10]), { bounds: [0, 0, 4, 8] });
  const at = (...points) => points.map(([x, y]) => evaluate(field, x, y));
  expect(at([1, 2], [3, 2], [1, 6], [3, 6], [2, 4], [1.5, 2])).toEqual([0, 2, 4, 10, 4, 0.5]);
  expect(at([2, -8], [6, 10], [-99, 4])).toEqual([11, 15, 102]);
  expect(field.exact).toBe(false);
});

test('bounds are placed by the centre and the rotation, which may be parameters', () => {
  const options = { center: param('at', [10, 0]), rotation: param('turn', 0), id: 'patch' };
  const field = grid({ ...square([-1, 2, 3, 4]), bounds: [2, 0, 4, 2] }, options);
  expect(evaluate(field, 13.5, 0.5)).toBe(2);
  expect(evaluate(field, -0.5, 8.5, { at: [0, 5], turn: Math.PI / 2 })).toBeCloseTo(2, 12);
  expect(pick(field, 12.5, 0.5)).toBe('patch');
});

test.each([Float32Array, Uint8Array, Buffer, Array])(
  'later changes to the data do not reach the field',
  (Type) => {
    const data = Type.from([0, 0, 0, 0]);
    const field = grid(square(data), { range: 2 });
    data.fill(1);
    expect([evaluate(field, 1, 1), field.options.data[0]]).toEqual([1, 0]);
  },
);

test('nor do those to plain distances', () => {
  const data = new Float32Array(4).fill(3);
  const field = grid(square(data));
  data.fill(1);
  expect([evaluate(field, 1, 1), [...field.options.data]]).toEqual([3, [3, 3, 3, 3]]);
});

test('every query finds a sampled disc', () => {
  const field = grid(sampled(disc, 64));
  expect(gradient(field, 47.1, 52.1)).toEqual(near([0.6, 0.8], 1));
  expect(closestPoint(field, 132, 32)[0]).toBeCloseTo(52, 1);
  expect(raycast(field, { origin: [-268, -368], direction: [3, 4] }).distance).toBeCloseTo(480, 1);
  expect(bounds(field)).toEqual(near([12, 12, 52, 52], 1));
  expect(bounds(field, { level: -5 })).toEqual(near([17, 17, 47, 47], 1));
  expect(bounds(field, { level: 30 })).toEqual(near([-18, -18, 82, 82], 1));
  expect(bounds(field, { level: -21 })).toEqual([Infinity, Infinity, -Infinity, -Infinity]);
  expect(tightBounds(field)).toEqual(near([12, 12, 52, 52], 0));
  expect(field.lipschitz).toBeLessThan(1.415);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])('any data keeps within its constant and its bounds: seed %i', (seed) => {
  const random = seededRandom(seed);
  const [width, height] = [2 + (seed % 3), 2 + (seed % 4)];
  const spread = [0.3, 9][seed % 2];
  const data = Array.from({ length: width * height * (seed > 4 ? 3 : 1) }, () => spread * (random() - 0.4));
  const field = grid({ data, width, height }, { bounds: [-3, -2, 3, 2], rotation: seed });
  const level = random() - 0.5;
  const box = bounds(field, { level });
  let steepest = 0;
  for (let trial = 0; trial < 5000; trial++) {
    const [x, y, turn] = [10 * random() - 5, 10 * random() - 5, 7 * random()];
    const value = evaluate(field, x, y);
    steepest = Math.max(
      steepest,
      Math.abs(evaluate(field, x + 0.01 * Math.cos(turn), y + 0.01 * Math.sin(turn)) - value) / 0.01,
    );
    if (value <= level) expect(x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3]).toBe(true);
  }
  expect(steepest).toBeLessThanOrEqual(field.lipschitz);
  expect(steepest).toBeGreaterThan(0.6 * field.lipschitz);
});

test('the index of a long union allows for textures that are flat far from their edge', () => {
  const glyph = grid(texture, { range: 8 });
  const list = Array.from({ length: 40 }, (_, at) => translate(glyph, [70 * (at % 8), 70 * (at >> 3)]));
  list.push(circle({ center: [-8, 0], radius: 1 }));
  const field = union(list);
  for (let at = 0; at < 200; at++) {
    const [x, y] = [(at % 20) - 5, Math.floor(at / 20) - 2];
    expect(evaluate(field, x, y)).toBe(Math.min(...list.map((item) => evaluate(item, x, y))));
  }
});

describe('a distance texture', () => {
  test.each([
    ['8 bits', new Uint8Array(4).fill(128), 128 / 255],
    ['16 bits', new Uint16Array(4).fill(49_151), 49_151 / 65_535],
    ['floats', new Float32Array(4).fill(1.25), 1.25],
  ])('of %s is linear data, with more inside', (_, data, read) => {
    const field = grid(square(data), { range: 6, bounds: [0, 0, 20, 20] });
    expect(evaluate(field, 10, 10)).toBeCloseTo((0.5 - read) * 60, 6);
  });

  test('gives the channel that is asked for', () => {
    const image = square(Float32Array.from({ length: 16 }, (_, at) => [0.5, 0, 0.25, 1][at % 4]));
    const values = ['median', 'red', 'green', 'blue', 'alpha'].map((channel) =>
      evaluate(grid(image, { range: 4, channel }), 1, 1),
    );
    expect(values).toEqual([1, 0, 2, 1, -2]);
  });

  test("keeps an MSDF's corner sharp", () => {
    // The quarter plane left of x = 0.75 and above y = 1.25. Blue is outside throughout.
    const data = [0.5, 1.5].flatMap((y) =>
      [0.5, 1.5].flatMap((x) => [0.5 - (x - 0.75) / 4, 0.5 - (y - 1.25) / 4, 0]),
    );
    const field = grid(square(data), { range: 4 });
    expect([evaluate(field, 0.75, 1.25), evaluate(field, 0.7, 1.2), evaluate(field, 1, 1)]).toEqual(
      near([0, -0.05, 0.25]),
    );
  });

  test('refuses an offset or a ring past its range, and names the range', () => {
    const field = grid(texture, { range: 8 });
    expect(evaluate(round(field, 3), 55, 32)).toBeCloseTo(0, 1);
    expect(evaluate(ring(scale(field, 2), 7), 111, 64)).toBeCloseTo(0, 1);
    expect(() => round(field, 5)).toThrow(
      /round: the radius reaches 5 outside.* range of 8 texels leaves only 4/,
    );
    expect(() => ring(round(field, 3), 2)).toThrow(/range of 8 texels leaves only 1 /);
    expect(() => round(union([circle({ radius: 1 }), scale(field, 0.5)]), 3)).toThrow(/range of 8/);
    // Grown by 3, it holds values to 7 inside, which a cut turns outward.
    for (const cut of [invert(round(field, 3)), subtract(circle({ radius: 99 }), round(field, 3))]) {
      round(cut, 6);
      expect(() => round(cut, 8)).toThrow(/leaves only 7 /);
    }
    round(
      grid(
        sampled((x, y) => 0.5 - disc(x, y) / 8, 64),
        { range: 8 },
      ),
      9,
    );
  });
});

test.each([
  [undefined, {}, /width must be a whole number/],
  [square([1, 2, 3]), {}, /data must be 4 numbers long.* but is 3/],
  [square([1, 2, NaN, 4]), {}, /data\[2\] must be a number/],
  [square([1, 2, '3', 4]), {}, /data\[2\] must be a number/],
  [square(new Int8Array(4)), {}, /data must be numbers/],
  [square(new Uint8Array(4)), {}, /range must be the range in texels/],
  [square([1, 2, 3, 4]), { range: -1 }, /range must be a number from 0/],
  [square([1, 2, 3, 4]), { bounds: [0, 0, 0, 1] }, /bounds must be .* some width/],
  [square([1, 2, 3, 4]), { channel: 'alpha' }, /channel must be one that the data has/],
  [square([1, 2, 3, 4]), { size: 4 }, /unknown option "size"/],
  [{ data: [1], width: 1, height: 1 }, {}, /width must be a whole number from 2/],
  [{ data: new Uint8Array(25e6), width: 5000, height: 5000 }, { range: 4 }, /past the limit of 20000000/],
])('bad input %# names its cause', (texels, options, message) => {
  expect(() => grid(texels, options)).toThrow(message);
});
