import { box, circle, instances, param, smoothUnion, star, union } from '@isofield/field';
import { Node } from '@isofield/field/internal/tree';
import { sharedDevice } from '@isofield/harness';
import { layer, scene } from '@isofield/scene';
import { expect, test, vi } from 'vitest';
import { createRenderer } from '../src/index.ts';

const device = await sharedDevice();
const renderer = await createRenderer({ device });
const { RENDER_ATTACHMENT, COPY_SRC, STORAGE_BINDING } = GPUTextureUsage;
const SIDE = 16;
const view = (params) => ({ width: SIDE, height: SIDE, bounds: [0, 0, SIDE, SIDE], params });
const disc = smoothUnion(
  [circle({ center: param('at', [4.5, 4.5]), radius: 3, color: '#804020' }), box({ size: 0 })],
  0,
);

const createTexture = (format, sampleCount = 1, usage = RENDER_ATTACHMENT) =>
  device.createTexture({
    size: [SIDE, SIDE],
    format,
    sampleCount,
    usage: usage | (sampleCount > 1 ? 0 : COPY_SRC),
  });

/** Submits the encoder, and gives a function that reads the texture's pixels. */
async function finish(encoder, texture) {
  const buffer = device.createBuffer({
    size: 256 * SIDE,
    usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
  });
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 256 }, [SIDE, SIDE]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const bytes = buffer.getMappedRange().slice(0);
  const Channels = { rgba32float: Float32Array, rgba16float: Uint16Array }[texture.format] ?? Uint8Array;
  return (x, y) => [...new Channels(bytes, 256 * y).subarray(4 * x, 4 * x + 4)];
}

/** Draws in a pass of the caller's own, which is cleared to green. */
function drawInPass(target, ...draws) {
  const { format, sampleCount = 1, depthFormat } = target;
  const texture = createTexture(format);
  const encoder = device.createCommandEncoder();
  for (const [drawable, params] of draws) drawable.update(encoder, view(params));
  const views =
    sampleCount > 1
      ? { view: createTexture(format, sampleCount).createView(), resolveTarget: texture.createView() }
      : { view: texture.createView() };
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ ...views, loadOp: 'clear', clearValue: [0, 1, 0, 1], storeOp: 'store' }],
    depthStencilAttachment: depthFormat && {
      view: createTexture(depthFormat, sampleCount).createView(),
      depthLoadOp: 'clear',
      depthClearValue: 0,
      depthStoreOp: 'store',
    },
  });
  for (const [drawable] of draws) drawable.draw(pass);
  pass.end();
  return finish(encoder, texture);
}

const BROWN = [128, 64, 32, 255];
const BLUE = [0, 0, 255, 255];
const GREEN = [0, 255, 0, 255];
const plain = { format: 'rgba8unorm' };

test.each([
  [plain, BROWN],
  [{ format: 'bgra8unorm' }, [32, 64, 128, 255]],
  [{ format: 'rgba8unorm-srgb' }, BROWN],
  [{ format: 'rgba8unorm', sampleCount: 4, depthFormat: 'depth32float' }, BROWN],
])('draws over what a pass holds, to %o', async (target, color) => {
  const pixel = await drawInPass(target, [await renderer.prepare(disc, target)]);
  expect([pixel(4, 4), pixel(4, 12)]).toEqual([color, GREEN]);
});

test.each([
  [{ format: 'rgba16float' }, 0.2159],
  [{ format: 'rgba32float' }, 0.2159],
  [{ format: 'rgba16float', colorSpace: 'srgb' }, 0.502],
])('a float target, %o, gets a red of %d', async (target, red) => {
  const [stored] = (await drawInPass(target, [await renderer.prepare(disc, target)]))(4, 4);
  const fromHalf = (bits) => 2 ** ((bits >> 10) - 15) * (1 + (bits & 1023) / 1024);
  expect(target.format === 'rgba16float' ? fromHalf(stored) : stored).toBeCloseTo(red, 3);
});

test('a translucent layer blends with the pass once', async () => {
  const pixel = await drawInPass(plain, [
    await renderer.prepare(layer(disc, { fill: 'red', opacity: 0.4 }), plain),
  ]);
  expect(pixel(4, 4)).toEqual([102, 153, 0, 255]);
});

test('two drawables in one submit keep their own parameters', async () => {
  const [first, second] = await Promise.all([renderer.prepare(disc, plain), renderer.prepare(disc, plain)]);
  const pixel = await drawInPass(plain, [first, { at: [12, 4] }], [second, { at: [4, 12] }]);
  expect([pixel(12, 4), pixel(4, 12), pixel(4, 4)]).toEqual([BROWN, BROWN, GREEN]);
});

test.each([STORAGE_BINDING, RENDER_ATTACHMENT])('drawTo fills a texture of usage %i', async (usage) => {
  const texture = createTexture('rgba8unorm', 1, usage);
  const encoder = device.createCommandEncoder();
  (await renderer.prepare(disc, plain)).drawTo(encoder, texture, view());
  const pixel = await finish(encoder, texture);
  expect([pixel(4, 4), pixel(12, 12)]).toEqual([BROWN, [0, 0, 0, 0]]);
});

test('parameters, instances and edits compile nothing; a new kind of shape does', async () => {
  const drawable = await renderer.prepare(disc, plain);
  const compile = vi.spyOn(device, 'createShaderModule');
  expect((await drawInPass(plain, [drawable, { at: [12, 12] }]))(12, 12)).toEqual(BROWN);

  const at = new Float32Array([4, 12]);
  await drawable.setScene(
    smoothUnion([instances(box, { center: param('at', at), size: 3, color: '#804020' })], 1),
  );
  expect((await drawInPass(plain, [drawable]))(4, 12)).toEqual(BROWN);
  const many = Float32Array.from({ length: 200 }, (_, index) => (index < 198 ? -50 : 12));
  expect((await drawInPass(plain, [drawable, { at: many }]))(12, 12)).toEqual(BROWN);
  many.fill(4, 198);
  const moved = await drawInPass(plain, [drawable, { at: many }]);
  expect([moved(4, 4), moved(12, 12)]).toEqual([BROWN, GREEN]);
  expect((await drawInPass(plain, [drawable, { at: new Float32Array() }]))(4, 4)).toEqual(GREEN);
  expect(compile).not.toHaveBeenCalled();

  await drawable.setScene(star({ radius: 9, innerRadius: 4 }));
  expect(compile).toHaveBeenCalled();
  compile.mockRestore();
});

test('a large array arrives whole on every frame, also when frames come faster than the GPU takes them', async () => {
  // With their colours they fill more than two pieces of staging.
  const count = 300_000;
  const center = new Float32Array(2 * count).fill(-50);
  const color = new Float32Array(4 * count).fill(1);
  const crowd = instances(circle, {
    center: param('center', center),
    radius: 2,
    color: param('color', color),
  });
  const drawable = await renderer.prepare(union([crowd]), plain);
  const showOnly = (index, x) => {
    center.fill(-50).set([x, 4], 2 * index);
    color.fill(1).set([0, 0, 1, 1], 4 * index);
  };
  const created = vi.spyOn(device, 'createBuffer');
  const pieces = () => created.mock.calls.filter(([{ label }]) => label === 'isofield staging').length;
  for (const [frame, index] of [0, 131_072, 262_144, count - 1].entries()) {
    showOnly(index, 2 + 4 * frame);
    const pixel = await drawInPass(plain, [drawable, { center, color }]);
    expect([pixel(2 + 4 * frame, 4), pixel((6 + 4 * frame) % SIDE, 4)]).toEqual([BLUE, GREEN]);
  }
  // A frame takes three, and they come back.
  expect(pieces()).toBeGreaterThanOrEqual(3);
  expect(pieces()).toBeLessThanOrEqual(6);
  created.mockRestore();
  for (let frame = 0; frame < 8; frame++)
    drawable.update(device.createCommandEncoder(), view({ center, color }));
  showOnly(7, 8);
  expect((await drawInPass(plain, [drawable, { center, color }]))(8, 4)).toEqual(BLUE);
  drawable.destroy();
});

test('a scene that cannot be drawn names its cause, and the old one stays', async () => {
  const drawable = await renderer.prepare(disc, plain);
  const newer = new Node({
    ...circle({ radius: 1 }),
    count: undefined,
    definition: { ...circle.definition, name: 'blob' },
  });
  await expect(drawable.setScene(newer)).rejects.toThrow(/shape "blob"/);
  await expect(drawable.setScene(circle({ radius: 1, color: 'tomatoe' }))).rejects.toThrow(/circle: color/);
  expect(() => drawable.update(device.createCommandEncoder(), view({ to: 1 }))).toThrow(
    /Unknown parameter "to"/,
  );
  expect((await drawInPass(plain, [drawable]))(4, 4)).toEqual(BROWN);
});

test('an empty scene is its background', async () => {
  for (const layers of [[], [union([])]]) {
    const { data } = await renderer.toImage(scene(layers, { background: 'lime' }), view());
    expect([...data.subarray(-4)]).toEqual(GREEN);
  }
});

test('destroy frees all that the renderer made, and leaves the device working', async () => {
  const own = await createRenderer({ device });
  const drawable = await own.prepare(disc, plain);
  const spies = [vi.spyOn(device, 'createBuffer'), vi.spyOn(device, 'createTexture')];
  drawable.update(device.createCommandEncoder(), view());
  const destroys = spies.flatMap(({ mock }) => mock.results.map(({ value }) => vi.spyOn(value, 'destroy')));
  for (const spy of spies) spy.mockRestore();
  own.destroy();
  expect(destroys.length).toBeGreaterThan(5);
  for (const destroy of destroys) expect(destroy).toHaveBeenCalled();
  await expect(own.toImage(disc, view())).rejects.toThrow(/destroyed/);
  expect((await drawInPass(plain, [await renderer.prepare(disc, plain)]))(4, 4)).toEqual(BROWN);
});
