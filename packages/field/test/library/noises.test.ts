import { seededRandom } from '@isofield/harness/random';
import { expect, test } from 'vitest';
import { noiseCellular, noiseFractal, noiseGradient, noiseWhite } from '../../src/math.ts';

const random = seededRandom(1);
const points = Array.from({ length: 20_000 }, () => [400 * random() - 200, 400 * random() - 200]);
const cells = Array.from({ length: 128 * 128 }, (_, at) => [(at % 128) - 64, Math.floor(at / 128) - 64]);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const deviation = (values) => Math.sqrt(mean(values.map((value) => (value - 0.5) ** 2)));

test('white noise is even, and one cell says nothing of another', () => {
  const counts = Array(16).fill(0);
  for (const [x, y] of cells) counts[Math.floor(16 * noiseWhite(x, y, 0))]++;
  // χ² with 15 degrees of freedom passes 38 once in 1,000.
  expect(16 * mean(counts.map((count) => (count - 1024) ** 2 / 1024))).toBeLessThan(38);
  const others = [
    (x, y) => [x + 1, y, 0],
    (x, y) => [x, y + 1, 0],
    (x, y) => [y, x, 0],
    (x, y) => [-x, -y, 0],
    (x, y) => [x, y, 1],
  ];
  for (const other of others) {
    const products = cells.map(([x, y]) => (noiseWhite(x, y, 0) - 0.5) * (noiseWhite(...other(x, y)) - 0.5));
    expect(Math.abs(12 * mean(products)), String(other)).toBeLessThan(0.04);
  }
});

test('white noise is floored, on both sides of 0', () => {
  expect(noiseWhite(2.9, -0.1, 1.5)).toBe(noiseWhite(2, -1, 1));
  expect(noiseWhite(-0.1, 0, 0)).not.toBe(noiseWhite(0.1, 0, 0));
});

test('fractal noise keeps the mean and the contrast of one octave', () => {
  const single = points.map(([x, y]) => noiseGradient(x, y, 2));
  expect(points.map(([x, y]) => noiseFractal(x, y, 1, 0.5, 2, 0))).toEqual(
    single.map((one) => expect.closeTo(one, 12)),
  );
  for (const [octaves, roughness] of [
    [1, 0],
    [2.5, 0.5],
    [8, 1],
  ]) {
    const values = points.map(([x, y]) => noiseFractal(x, y, octaves, roughness, 2, 0));
    expect(mean(values)).toBeCloseTo(0.5, 2);
    expect(deviation(values)).toBeCloseTo(deviation(single), 2);
  }
});

test('octaves fade in, and those finer than a pixel fade out', () => {
  for (const [x, y] of points.slice(0, 50)) {
    expect(noiseFractal(x, y, 3.0001, 0.5, 0, 0)).toBeCloseTo(noiseFractal(x, y, 3, 0.5, 0, 0), 4);
    expect(noiseFractal(x, y, 4, 0.5, 0, 1)).toBe(0.5);
  }
});

test('cellular noise with no jitter is the distance to the middle of the square', () => {
  expect(noiseCellular(-2.2, 7.9, 0, 5)).toBeCloseTo(0.5, 12);
});

test.each([
  ['gradient', (x, y) => noiseGradient(x, y, 0), 1.47],
  ['cellular', (x, y) => noiseCellular(x, y, 1, 0), 1],
])('%s noise keeps to its slope, across the sides of squares too', (_, noise, lipschitz) => {
  const slopes = points.map(([x, y], at) => {
    const [fromX, dx, dy] = [at % 2 ? x : Math.round(x), 1e-4 * Math.cos(at), 1e-4 * Math.sin(at)];
    return Math.abs(noise(fromX + dx, y + dy) - noise(fromX - dx, y - dy)) / 2e-4;
  });
  expect(Math.max(...slopes)).toBeLessThanOrEqual(lipschitz + 1e-6);
  expect(Math.max(...slopes)).toBeGreaterThan(0.7 * lipschitz);
});
