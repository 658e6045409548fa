import { seededRandom } from '@isofield/harness/random';
import { describe, expect, test } from 'vitest';
import * as math from '../../src/math.ts';

/** Each pattern as a function of the point and the pixel, with how much of the plane it inks, worked out by hand. */
const PATTERNS = {
  stripes: [(x, _, pixel) => math.patternStripes(x, 0.3, pixel), 0.3],
  checkers: [(x, y, pixel) => math.patternCheckers(x, y, pixel, pixel), 0.5],
  dots: [(x, y, pixel) => math.patternDots(x, y, 0.6, pixel), Math.PI * 0.09],
  'tiny dots': [(x, y, pixel) => math.patternDots(x, y, 0.1, pixel), Math.PI * 0.0025],
  // A radius of 1/√3 meets each side over 60°, which leaves four triangles and four sectors of 30°.
  'merged dots': [
    (x, y, pixel) => math.patternDots(x, y, 2 / Math.sqrt(3), pixel),
    1 / Math.sqrt(3) + Math.PI / 9,
  ],
  rings: [(x, y, pixel) => math.patternRings(x, y, 0.4, 0.2, pixel), 0.4],
  hexagons: [(x, y, pixel) => math.patternHexagons(x, y, 0.2, pixel), 0.64],
  'close hexagons': [(x, y, pixel) => math.patternHexagons(x, y, 0.02, pixel), 0.9604],
  bricks: [(x, y, pixel) => math.patternBricks(x, y, 0.1, 0.2, 0.3, pixel, pixel), 0.72],
  truchet: [(x, y, pixel) => math.patternTruchet(x, y, 0.2, 3, pixel), 0.1 * Math.PI],
  'full truchet': [(x, y, pixel) => math.patternTruchet(x, y, 1, 3, pixel), 1],
  'light halftone': [(x, y, pixel) => math.patternHalftone(x, y, 0.2, pixel), 0.2],
  'dark halftone': [(x, y, pixel) => math.patternHalftone(x, y, 0.93, pixel), 0.93],
  dither: [(x, y, pixel) => math.patternDither(x, y, 19 / 64, pixel, pixel), 19 / 64],
};

/** Points spread evenly over a large square, by steps that are in step with no pattern. */
const spread = (count) =>
  Array.from({ length: count }, (_, at) =>
    [0.7548776662, 0.569840291].map((step) => 208 * ((at * step) % 1) - 104),
  );
const points = spread(40_000);
const meanOf = (valueAt) => points.reduce((sum, [x, y]) => sum + valueAt(x, y), 0) / points.length;

/** The mean of the hard pattern over a pixel. */
function supersample(pattern, x, y, pixel) {
  let sum = 0;
  for (let at = 0; at < 610; at++)
    sum += pattern(
      x + pixel * ((at + 0.5) / 610 - 0.5),
      y + pixel * ((((at * 377) % 610) + 0.5) / 610 - 0.5),
      0,
    );
  return sum / 610;
}

/** How far a pattern is from supersampling, on average, as a share of how far its hard form is. */
function errorShare(pattern, pixel, tried = spread(500)) {
  let [soft, hard] = [0, 0];
  for (const [x, y] of tried) {
    const truth = supersample(pattern, x, y, pixel);
    soft += Math.abs(pattern(x, y, pixel) - truth);
    hard += Math.abs(pattern(x, y, 0) - truth);
  }
  return hard > 0 ? soft / hard : soft;
}

describe.each(Object.entries(PATTERNS))('%s', (name, [pattern, mean]) => {
  test('is hard with no pixel', () => {
    expect(points.filter(([x, y]) => ![0, 1].includes(pattern(x, y, 0)))).toEqual([]);
  });

  test('keeps its tone at every size', () => {
    for (const pixel of [0, 0.05, 0.2, 0.4, 0.6, 0.9])
      expect(Math.abs(meanOf((x, y) => pattern(x, y, pixel)) - mean), `at ${pixel}`).toBeLessThan(0.006);
  });

  test('is its mean everywhere when too fine', () => {
    for (const pixel of [2, 50, 1e18])
      for (const [x, y] of points.slice(0, 50)) expect(pattern(x, y, pixel)).toBeCloseTo(mean, 9);
  });

  test('is near to supersampling', () => {
    expect(errorShare(pattern, 0.05)).toBeLessThan(0.3);
    // The hole between merged dots has tips far thinner than such a pixel, which blur as if they were straight.
    expect(errorShare(pattern, 0.25)).toBeLessThan(/merged|dark/.test(name) ? 0.6 : 0.3);
  });
});

test('wedges are antialiased far out, and their mean at the middle', () => {
  const wedges = (x, y, pixel) => math.patternWedges(x, y, 12, 0.25, pixel);
  expect([1, 7, 8, 29, 31].map((degrees) => wedges(1, Math.tan((degrees * Math.PI) / 180), 0))).toEqual([
    1, 1, 0, 0, 1,
  ]);
  expect(errorShare(wedges, 3)).toBeLessThan(0.3);
  for (const x of [0, 1e-9, 1.9]) expect(wedges(x, 0, 1)).toBeCloseTo(0.25, 9);
});

test('wide Truchet lines fade to what they cover', () => {
  expect(math.patternTruchet(0, 0, 0.7, 0, 9)).toBeCloseTo(
    meanOf((x, y) => math.patternTruchet(x, y, 0.7, 0, 0)),
    2,
  );
});

test("dither follows Bayer's matrix", () => {
  const turnOf = (x, y) =>
    [...Array(16).keys()].find((turn) => math.patternDither(x + 0.5, y + 0.5, (turn + 1) / 16, 1, 1) === 1);
  expect([0, 1, 2, 3].map((y) => [0, 1, 2, 3].map((x) => turnOf(x, y)))).toEqual([
    [0, 8, 2, 10],
    [12, 4, 14, 6],
    [3, 11, 1, 9],
    [15, 7, 13, 5],
  ]);
});

const kernels = Object.entries(math).filter(([name]) => /^(noise|pattern)/.test(name));

test.each(kernels)('%s stays from 0 to 1, whatever it is given', (_, kernel) => {
  const random = seededRandom(4);
  const odd = [0, 0, 0.5, 1, -1, 1e-20, -1e-20, 1e18, -1e18];
  for (let trial = 0; trial < 5000; trial++) {
    const row = Array.from({ length: kernel.length }, () =>
      random() < 0.5 ? odd[Math.floor(random() * odd.length)] : 3 * random() - 1,
    );
    const value = kernel(...row);
    if (!(value >= 0 && value <= 1)) expect.fail(`gives ${value} for ${row}`);
  }
});
