import { box, circle, evaluate, gradient, grid, param, translate } from '@isofield/field';
import { sharedDevice } from '@isofield/harness';
import { fromBitmap, rasterize, sample, sampleAsync, samplePoints } from '@isofield/raster';
import { createRenderer } from '@isofield/renderer';
import { layer, scene } from '@isofield/scene';
import { expect, onTestFinished, test, vi } from 'vitest';
import { expectSamePicture } from './trees/compare.ts';
import { cpuBackends } from './trees/cpu-backends.ts';

const device = await sharedDevice();
const renderer = await createRenderer({ device });
const backends = Object.entries({ gpu: renderer, ...cpuBackends });

const view = { width: 64, height: 64, bounds: [-32, -32, 32, 32] };
const disc = circle({ center: [1.3, -0.4], radius: 20 });
const sampled = grid({ ...sample(disc, view), bounds: view.bounds });

test.each(backends)('%s draws a traced picture as it was', async (_, backend) => {
  const picture = rasterize(disc, view);
  expectSamePicture(await backend.toImage(fromBitmap(picture, { bounds: view.bounds }), view), picture, 12);
});

test.each(backends)('%s keeps an edge in place at 10,000×, a million units out', async (_, backend) => {
  // The edge is x = 1,000,001.25.
  const far = grid({ data: [-0.75, 0.25, -0.75, 0.25], width: 2, height: 2, bounds: [1e6, 0, 1e6 + 2, 2] });
  const left = 1e6 + 1.25 - 2.25e-4;
  const { data } = await backend.toImage(far, {
    width: 4,
    height: 1,
    bounds: [left, 1, left + 4e-4, 1 + 1e-4],
  });
  expect([3, 7, 11, 15].map((at) => data[at])).toEqual([255, 255, 64, 0]);
});

test.each(backends)("%s keeps an MSDF's corner sharp", async (_, backend) => {
  const data = [-4, 4].flatMap((y) => [-4, 4].flatMap((x) => [0.5 - (x - 1) / 32, 0.5 - (y + 1) / 32, 0]));
  const corner = grid({ data, width: 2, height: 2, bounds: [-8, -8, 8, 8], range: 4 });
  const close = { width: 32, height: 32, bounds: [-3.1, -3.1, 2.9, 2.9] };
  const expected = await cpuBackends['cpu (WebAssembly)'].toImage(
    box({ center: [-9, -11], size: 20 }),
    close,
  );
  const found = await backend.toImage(corner, close);
  const differing = found.data.filter((value, at) => Math.abs(value - expected.data[at]) > 1);
  // Only the pixel that holds the corner sees two edges.
  expect(differing.length).toBeLessThanOrEqual(1);
});

test('samplePoints and workers agree with the queries', async () => {
  const points = Float32Array.from({ length: 400 }, (_, at) => 50 * Math.sin(at * at + 1));
  const { values, gradients } = samplePoints(sampled, points, { gradients: true });
  for (let at = 0; at < 200; at++) {
    const [x, y] = points.subarray(2 * at);
    expect(values[at]).toBeCloseTo(evaluate(sampled, x, y), 3);
    expect([...gradients.subarray(2 * at, 2 * at + 2)]).toEqual(
      gradient(sampled, x, y).map((part) => expect.closeTo(part, 3)),
    );
  }
  const large = { ...view, width: 300 };
  const shared = await sampleAsync(sampled, large, { workers: 1 });
  expect(Buffer.from(shared.data.buffer).equals(Buffer.from(sample(sampled, large).data.buffer))).toBe(true);
});

test('moving a grid, or editing its scene, compiles nothing and does not upload it again', async () => {
  const moving = grid({ ...sample(disc, view), bounds: view.bounds, center: param('at', [0, 0]) });
  const drawable = await renderer.prepare(moving, { format: 'rgba8unorm' });
  onTestFinished(() => vi.restoreAllMocks());
  const [writes, modules] = [vi.spyOn(device.queue, 'writeBuffer'), vi.spyOn(device, 'createShaderModule')];
  const bytesFor = (params) => {
    writes.mockClear();
    drawable.update(device.createCommandEncoder(), { ...view, params });
    return writes.mock.calls.reduce((sum, call) => sum + call[4], 0);
  };
  expect(bytesFor({})).toBeGreaterThan(4 * 64 * 64);
  expect(bytesFor({ at: [5, 5] })).toBeLessThan(4000);
  await drawable.setScene(scene([layer(translate(moving, [1, 2]), { fill: 'red' })]));
  expect(bytesFor({})).toBeLessThan(4000);
  await drawable.setScene(sampled);
  expect(bytesFor({})).toBeGreaterThan(4 * 64 * 64);
  expect(modules).not.toHaveBeenCalled();
  drawable.destroy();
});
