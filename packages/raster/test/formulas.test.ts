import { circle, evaluate, instances, repeat, smoothUnion, union } from '@isofield/field';
import { add, divide, max, min, multiply, negate, subtract, xOf } from '@isofield/field/animate';
import { cell, fieldValue, formula } from '@isofield/field/spatial';
import { layer } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { rasterize, rasterizeAsync, sample, samplePoints } from '../src/index.ts';
import { machineFor } from '../src/machine/machine.ts';
import { listBlocks, placeBlock } from '../src/tiles/blocks.ts';
import { tileCosts } from '../src/tiles/costs.ts';
import { IMAGE, planJob } from '../src/tiles/jobs.ts';
import { Tiler } from '../src/tiles/tiler.ts';
import { disc, own, ownBlobs, VARYING, wave, x, y } from './formula-scenes.ts';
import { BACKENDS, largestGap, packed, view } from './scenes.ts';

/** Every shape at every pixel. The picture must fit in one block. */
function unpruned(drawing, viewport) {
  const { job, target, result } = planJob('test', IMAGE, drawing, viewport, undefined, 'wasm');
  const tiler = new Tiler(machineFor('wasm'), job, false);
  for (const block of listBlocks(job)) placeBlock(target, block, tiler.fill(block));
  return result.data;
}

const premultiplied = (data) =>
  Array.from(data, (byte, at) => (at % 4 === 3 ? byte : (byte * data[at | 3]) / 255));
const expectSame = (found, wanted) =>
  expect(largestGap(premultiplied(found), premultiplied(wanted))).toBeLessThanOrEqual(1);
const pixelOf = ({ data, width }, column, row) => [...data.subarray(4 * (row * width + column))].slice(0, 4);

describe.each(Object.entries(VARYING))('%s', (_, field) => {
  const points = packed(7, 600, 0, 128);
  const at = (point, right = 0, down = 0) =>
    evaluate(field, points[2 * point] + right, points[2 * point + 1] + down);

  test.each(BACKENDS)('has the values of evaluate in %s', (backend) => {
    const { data } = sample(field, { width: 64, height: 64, bounds: [0, 0, 128, 128] }, { backend });
    for (let pixel = 0; pixel < data.length; pixel += 13) {
      const wanted = evaluate(field, 2 * (pixel % 64) + 1, 2 * Math.floor(pixel / 64) + 1);
      expect(Math.abs(data[pixel] - wanted)).toBeLessThan(2e-4 * (1 + Math.abs(wanted)));
    }
  });

  // That of `normalize` takes its divisor as fixed.
  test.skipIf(field === VARYING['a normalized formula']).each(BACKENDS)(
    'has their slopes in %s',
    (backend) => {
      const { gradients } = samplePoints(field, points, { backend, gradients: true });
      for (let point = 0; point < 300; point++) {
        const wanted = [at(point, 1e-6) - at(point, -1e-6), at(point, 0, 1e-6) - at(point, 0, -1e-6)].map(
          (rise) => rise / 2e-6,
        );
        const error = Math.hypot(gradients[2 * point] - wanted[0], gradients[2 * point + 1] - wanted[1]);
        expect(error).toBeLessThanOrEqual(1e-2 * Math.hypot(...wanted));
      }
    },
  );

  test('is the same picture when pruned', () => {
    const viewport = { width: 250, height: 250, bounds: [0, 0, 128, 128] };
    const outlined = layer(field, { fill: 'teal', stroke: { width: 1.5, color: 'red' } });
    for (const drawing of [field, outlined])
      expectSame(rasterize(drawing, viewport).data, unpruned(drawing, viewport));
  });
});

describe.each([1e-5, 1, 1e5])('discs whose values are %f times the distance', (gain) => {
  const [center, radius, k] = [packed(1, 160, 0, 200), packed(2, 80, 3, 9), 12];
  const each = (make) => Array.from(radius, (size, at) => make([center[2 * at], center[2 * at + 1]], size));
  const ways = {
    formulas: each((middle, size) => formula(multiply(disc(middle, size), gain))),
    'a kernel with a bounded slope': [
      instances(own(`(x, y, radius) => ${gain} * (hypot(x, y) - radius)`), { center, radius }),
    ],
    'a kernel with none': [
      instances(own(`(x, y, radius) => ${gain} * (Math.sqrt(x * x + y * y) - radius)`), { center, radius }),
    ],
  };
  test.each(Object.entries(ways))('as %s, melt into the picture that circles do', (_, list) => {
    // A field with a formula in it is searched for thin gaps, so the circles get one that is far away.
    const circles = union([smoothUnion([instances(circle, { center, radius })], k), formula(1000)]);
    expectSame(rasterize(smoothUnion(list, gain * k), view(200)).data, unpruned(circles, view(200)));
  });
});

test.each(['hypot(x, y)', 'Math.sqrt(x * x + y * y)'])(
  'a long chain of wide, shallow blends of %s is the same when pruned',
  (length) => {
    const [shape, gain, k] = [own(`(x, y, radius) => 1e-5 * (${length} - radius)`), 1e-5, 4000];
    const radius = Float32Array.from({ length: 60 }, (_, at) => 1000 + (at * k) / 2);
    const chain = (left) => smoothUnion([instances(shape, { center: [left, 128], radius })], gain * k);
    // Moved until its edge is in view.
    const field = chain(100 - radius[59] + evaluate(chain(-radius[59]), 0, 128) / gain);
    expectSame(rasterize(field, view(256)).data, unpruned(field, view(256)));
  },
);

test('a field that grazes zero from either side is the same picture when pruned', () => {
  for (const level of [-1.01, 1.01]) {
    const field = formula(add(wave(add(x, 0.3), 1.6, 1), level, multiply(y, multiply(y, 1e-9))));
    expectSame(rasterize(field, view(256)).data, unpruned(field, view(256)));
  }
});

test('a shape that declares nothing is pruned as well as a circle is', () => {
  const total = (field) => tileCosts(field, view(256)).data.reduce((sum, count) => sum + count);
  const circles = ownBlobs(100, 256, circle);
  expect(total(ownBlobs(100, 256))).toBeLessThan(1.2 * total(circles));
});

test.each(BACKENDS)("a shape's colour follows its place, its cell and another field in %s", (backend) => {
  const color = [divide(x, 10), divide(xOf(cell), 4), divide(fieldValue(circle({ radius: 1 })), 5), 1];
  const image = rasterize(repeat(circle({ radius: 8, color }), { spacing: 20 }), view(64), { backend });
  // The pixel is at (3.5, 2.5) in the copy that is two along.
  const wanted = [0.35, 0.5, (Math.hypot(3.5, 2.5) - 1) / 5, 1].map((channel) => 255 * channel);
  expect(largestGap(pixelOf(image, 43, 22), wanted)).toBeLessThanOrEqual(0.51);
});

test('workers draw what this thread does', async () => {
  const field = smoothUnion(
    [VARYING['a warp that reads a field'], VARYING['varying colours'], ownBlobs(9, 128)],
    3,
  );
  const viewport = { width: 300, height: 40, bounds: [0, 50, 128, 70] };
  const { data } = await rasterizeAsync(field, viewport, { workers: 1 });
  expect(largestGap(data, rasterize(field, viewport).data)).toBe(0);
});

test('a formula of 20,000 parts, with min and max 1,000 deep, is drawn', () => {
  const discs = Array.from({ length: 1000 }, (_, at) => [(at * 13.7) % 64, (at * 6.1) % 64, 2 + (at % 5)]);
  const periods = [3, 4, 5, 6];
  let value = subtract(x, 3);
  for (const [at, [left, top, radius]] of discs.entries()) {
    const waves = periods.map((period) => wave(period % 2 ? x : y, period + at / 1000, 0.2));
    const rough = waves.reduce((sum, next) => add(sum, next), disc([left, top], radius));
    value = at % 2 ? max(value, negate(rough)) : min(value, rough);
  }
  const byHand = (column, row) =>
    discs.reduce((folded, [left, top, radius], at) => {
      let rough = Math.hypot(column - left, row - top) - radius;
      for (const period of periods)
        rough += 0.2 * Math.sin((period % 2 ? column : row) / (period + at / 1000));
      return at % 2 ? Math.max(folded, -rough) : Math.min(folded, rough);
    }, column - 3);
  const image = rasterize(formula(value), view(64));
  const seen = new Set();
  for (let pixel = 0; pixel < 64 * 64; pixel += 11) {
    const [column, row] = [pixel % 64, Math.floor(pixel / 64)];
    const wanted = byHand(column + 0.5, row + 0.5);
    if (Math.abs(wanted) < 1) continue;
    expect(pixelOf(image, column, row)[3]).toBe(wanted < 0 ? 255 : 0);
    seen.add(wanted < 0);
  }
  expect(seen.size).toBe(2);
});

test('a pole is an edge, with no stray pixel beside it', () => {
  // It is inside to the left of the line x = −0.3y.
  const field = formula(divide(30, add(x, multiply(y, 0.3))));
  const { data } = rasterize(field, { width: 40, height: 40, bounds: [-20, -20, 20, 20] });
  for (let pixel = 0; pixel < 40 * 40; pixel++) {
    const [right, down] = [(pixel % 40) - 19.5, Math.floor(pixel / 40) - 19.5];
    const covered = Math.min(Math.max(0.5 - (right + 0.3 * down), 0), 1);
    expect(Math.abs(data[4 * pixel + 3] / 255 - covered), `at ${right}, ${down}`).toBeLessThan(0.51);
  }
});
