import { circle, smoothUnion } from '@isofield/field';
import { sharedDevice } from '@isofield/harness';
import { seededRandom } from '@isofield/harness/random';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRenderer } from '../src/index.ts';

const device = await sharedDevice();
const SIDE = 192;
const viewport = { width: SIDE, height: SIDE, bounds: [0, 0, SIDE, SIDE] };

function crowd(count) {
  const random = seededRandom(count);
  const scatter = () => circle({ center: [SIDE * random(), SIDE * random()], radius: 3 });
  return smoothUnion(Array.from({ length: count }, scatter), 2);
}

/** Holds back the passes that bin, until the function that it returns is called. */
function holdBinning() {
  const compile = device.createComputePipelineAsync.bind(device);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const spy = vi.spyOn(device, 'createComputePipelineAsync').mockImplementation(async (descriptor) => {
    if (descriptor.label === 'isofield classify') await released;
    return compile(descriptor);
  });
  onTestFinished(() => spy.mockRestore());
  return release;
}

/** A frame's bytes, and how many dispatches drew it. */
async function draw(drawable) {
  const usage = GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ size: [SIDE, SIDE], format: 'rgba8unorm', usage });
  const size = 4 * SIDE * SIDE;
  const buffer = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const encoder = device.createCommandEncoder();
  const dispatch = vi.spyOn(GPUComputePassEncoder.prototype, 'dispatchWorkgroups');
  drawable.drawTo(encoder, texture, viewport);
  const dispatches = dispatch.mock.calls.length;
  dispatch.mockRestore();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 4 * SIDE }, [SIDE, SIDE]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  return { bytes: new Uint8Array(buffer.getMappedRange().slice(0)), dispatches };
}

test('a frame is drawn before binning has compiled, and does not change when it takes over', async () => {
  const release = holdBinning();
  const renderer = await createRenderer({ device });
  const field = crowd(400);
  const drawable = await renderer.prepare(field, { format: 'rgba8unorm' });
  const first = await draw(drawable);
  release();
  // It waits for the same passes.
  await renderer.toImage(field, viewport);
  const later = await draw(drawable);
  renderer.destroy();

  expect(later.dispatches).not.toBe(first.dispatches);
  expect(first.bytes.filter((byte) => byte === 255).length).toBeGreaterThan(5000);
  expect(first.bytes.filter((byte, at) => Math.abs(byte - later.bytes[at]) > 1)).toHaveLength(0);
});

test('a large crowd waits for binning', async () => {
  const release = holdBinning();
  const renderer = await createRenderer({ device });
  const prepared = vi.fn();
  const preparing = renderer.prepare(crowd(5000), { format: 'rgba8unorm' }).then(prepared);
  // This waits for every pass but those.
  await renderer.prepare(crowd(40), { format: 'rgba8unorm' });
  expect(prepared).not.toHaveBeenCalled();
  release();
  await preparing;
  renderer.destroy();
});
