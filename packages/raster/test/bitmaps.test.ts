import { bounds, box, circle, contains, evaluate, pick, subtract, union } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { describe, expect, test } from 'vitest';
import { fromBitmap } from '../src/index.ts';

const [WIDTH, HEIGHT] = [72, 56];
const centers = Array.from({ length: WIDTH * HEIGHT }, (_, at) => [
  (at % WIDTH) + 0.5,
  Math.floor(at / WIDTH) + 0.5,
]);
const disc = circle({ center: [33.3, 27.8], radius: 19.6 });

/** Each pixel's coverage, by counting points in it. */
function coverageOf(field) {
  return centers.map(([x, y]) => {
    const value = evaluate(field, x, y);
    if (Math.abs(value) > 1) return Number(value < 0);
    let count = 0;
    for (let at = 0; at < 987; at++)
      count += contains(field, x - 0.5 + (at + 0.5) / 987, y - 0.5 + (((at * 610) % 987) + 0.5) / 987);
    return count / 987;
  });
}

const covered = coverageOf(disc);
const imageOf = (pixel, Type = Uint8ClampedArray, coverage = covered) => ({
  data: Type.from(coverage.flatMap(pixel)),
  width: WIDTH,
  height: HEIGHT,
});
const over = (ink, paper) => (share) => paper.map((value, at) => value + share * (ink[at] - value));
const black = over([0, 0, 0, 255], [0, 0, 0, 0]);

function errorsOf(field, truth, points = centers) {
  const errors = points.map(([x, y]) => Math.abs(evaluate(field, x, y) - evaluate(truth, x, y)));
  return { worst: Math.max(...errors), mean: errors.reduce((sum, error) => sum + error) / errors.length };
}

test.each([
  ['alpha', imageOf(black)],
  ['faint alpha', imageOf(over([9, 9, 9, 100], [9, 9, 9, 0]))],
  ['white on transparent', imageOf(over([255, 255, 255, 255], [255, 255, 255, 0]))],
  ['black on white', imageOf(over([0, 0, 0, 255], [255, 255, 255, 255]))],
  ['white on black', imageOf(over([255, 255, 255, 255], [0, 0, 0, 255]))],
  ['orange on cream, in RGB', imageOf(over([255, 140, 0], [250, 245, 230]))],
  ['16-bit grey and alpha', imageOf(over([0, 65_535], [0, 0]), Uint16Array)],
  ['a mask of floats', imageOf(over([1], [0]), Float32Array)],
])('a disc in %s is within a tenth of a pixel everywhere', (_, image) => {
  const { worst, mean } = errorsOf(fromBitmap(image), disc);
  expect(worst).toBeLessThan(0.1);
  expect(mean).toBeLessThan(0.02);
});

test.each([0, 0.1, 0.4, Math.PI / 4, 1.3])(
  'straight edges at an angle of %f are placed within 0.05',
  (rotation) => {
    const bar = box({ center: [36.2, 28.35], size: [300, 13], rotation });
    const field = fromBitmap(imageOf(black, undefined, coverageOf(bar)));
    const middle = centers.filter(([x, y]) => Math.hypot(x - 36, y - 28) < 9);
    expect(errorsOf(field, bar, middle).worst).toBeLessThan(0.05);
  },
);

test('holes and several shapes keep their distances', () => {
  const truth = union([
    subtract(disc, circle({ center: [30, 28], radius: 8 })),
    circle({ center: [63, 9], radius: 5 }),
  ]);
  expect(errorsOf(fromBitmap(imageOf(black, undefined, coverageOf(truth))), truth).worst).toBeLessThan(0.1);
});

test('hard pixels agree with brute force over the midpoints of their sides', () => {
  const random = seededRandom(5);
  const filled = centers.map(() => Number(random() < 0.01));
  const field = fromBitmap(imageOf(black, undefined, filled));
  const dots = centers.filter((_, at) => filled[at]);
  for (const [at, [x, y]] of centers.entries()) {
    const [value, toCenter] = [
      evaluate(field, x, y),
      Math.min(...dots.map(([u, v]) => Math.hypot(x - u, y - v))),
    ];
    expect(value < 0).toBe(filled[at] === 1);
    // Up to three pixels away on each axis, the pieces between the midpoints count too.
    if (toCenter <= Math.hypot(3, 3) + 0.01) continue;
    const toSides = dots.map(([u, v]) => {
      const [long, short] = [Math.abs(x - u), Math.abs(y - v)].sort((a, b) => b - a);
      return Math.hypot(long - 0.5, short);
    });
    expect(value).toBeCloseTo(Math.min(...toSides), 4);
  }
});

describe('at the border', () => {
  test.each([
    [1, 1],
    [1, 9],
    [40, 30],
  ])('a full image of %i × %i is its box', (width, height) => {
    const field = fromBitmap(
      { data: new Uint8Array(4 * width * height).fill(255), width, height },
      { inside: 'opaque' },
    );
    if (width > 1) expect(bounds(field)).toEqual([0, 0, width, height]);
    expect(contains(field, width / 2, height / 2)).toBe(true);
    expect(evaluate(field, width + 7, height / 2)).toBeCloseTo(7, 5);
  });

  test('distances stay true within the margin', () => {
    const beyond = centers.map(([x, y]) => [2 * x - 36, 2 * y - 28]);
    expect(
      errorsOf(
        fromBitmap(imageOf(black), { margin: 40 }),
        disc,
        beyond.filter(([x, y]) => y < 0 || x < 0),
      ).worst,
    ).toBeLessThan(0.1);
  });

  test('a cut shape closes there', () => {
    const cut = imageOf(black, undefined, coverageOf(circle({ center: [0, 28], radius: 20 })));
    expect([3, 0, -5].map((x) => evaluate(fromBitmap(cut), x, 28))).toEqual([-3, 0, 5]);
  });
});

test('transparent and white images are empty, and a black one is full', () => {
  const isInside = (pixel) => contains(fromBitmap(imageOf(() => pixel)), 30, 30);
  expect(
    [
      [0, 0, 0, 0],
      [255, 255, 255, 255],
      [0, 0, 0, 255],
    ].map(isInside),
  ).toEqual([false, false, true]);
  expect(bounds(fromBitmap(imageOf((share) => [255 - 5 * share])))[0]).toBe(Infinity);
});

test('options choose the side, the threshold and the place', () => {
  const paper = imageOf(over([0], [255]));
  expect(evaluate(fromBitmap(paper, { inside: 'light' }), 33.3, 17.8)).toBeCloseTo(9.6, 1);
  const ramp = { data: Float32Array.from(centers, ([x]) => x / WIDTH), width: WIDTH, height: HEIGHT };
  expect(evaluate(fromBitmap(ramp, { inside: 'light', threshold: 0.25 }), 20, 28)).toBeCloseTo(-2, 0);
  const placed = fromBitmap(paper, { bounds: [0, 0, 7.2, 5.6], center: [100, 0], id: 'logo' });
  expect(evaluate(placed, 106.33, 2.78)).toBeCloseTo(1.04, 2);
  expect(pick(placed, 103, 3)).toBe('logo');
});

test.each([
  [null, {}, /the image must be/],
  [{ data: new Uint8Array(7), width: 2, height: 1 }, {}, /data must be 2 numbers long/],
  [{ data: [0, NaN], width: 2, height: 1 }, {}, /the pixel at \(1, 0\)/],
  [{ data: [0, 255], width: 2, height: 1 }, {}, /the pixel at \(1, 0\) must be a number from 0 to 1/],
  [{ data: [0], width: 1, height: 1 }, { inside: 'alpha' }, /inside must be "auto"/],
  [{ data: [0], width: 1, height: 1 }, { threshold: 128 }, /threshold must be a number from 0 to 1/],
  [{ data: [0], width: 1, height: 1 }, { bounds: [0, 0, 2, 1] }, /use scale/],
  [{ data: new Uint8Array(25e6), width: 5000, height: 5000 }, {}, /past the limit/],
])('bad input %# names its cause', (image, options, message) => {
  expect(() => fromBitmap(image, options)).toThrow(message);
});
