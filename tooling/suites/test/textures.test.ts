// The GPU's images, against the CPU's. Those are compared with worked values in the tests of `raster`.
import { box, circle } from '@isofield/field';
import { sharedDevice } from '@isofield/harness';
import { seededRandom } from '@isofield/harness/random';
import { rasterize } from '@isofield/raster';
import { createRenderer } from '@isofield/renderer';
import { group, layer, scene, texture } from '@isofield/scene';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { expectSamePicture } from './trees/compare.ts';

const device = await sharedDevice();
const renderer = await createRenderer({ device });
afterAll(() => renderer.destroy());
afterEach(() => vi.restoreAllMocks());

const VIEW = { width: 64, height: 48, bounds: [-32, -24, 32, 24] };
const format = 'rgba8unorm';
const random = seededRandom(11);
const noise = (width, height) => ({
  data: Uint8ClampedArray.from({ length: 4 * width * height }, () => 256 * random()),
  width,
  height,
});
const filled = (image, options = {}, field = box({ size: 1e4 })) =>
  layer(field, { fill: { type: 'image', image, ...options } });
const photo = filled(texture('photo'), { size: [50, 40] });

// One set of shaders serves all the tests.
const blurred = scene([photo, group([filled(texture('other'), {}, circle({ radius: 15 }))], { blur: 2 })]);
const drawable = await renderer.prepare(blurred, { format });
const { STORAGE_BINDING, COPY_SRC, TEXTURE_BINDING, RENDER_ATTACHMENT } = GPUTextureUsage;
const target = device.createTexture({ size: [64, 48], format, usage: STORAGE_BINDING | COPY_SRC });

/** Draws a frame, and expects what the CPU draws with `expected`. */
async function expectFrame(drawing, params, expected = params, encoder = device.createCommandEncoder()) {
  await drawable.setScene(drawing);
  drawable.drawTo(encoder, target, { ...VIEW, params });
  const buffer = device.createBuffer({
    size: 256 * 48,
    usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
  });
  encoder.copyTextureToBuffer({ texture: target }, { buffer, bytesPerRow: 256 }, [64, 48]);
  device.queue.submit([encoder.finish()]);
  await Promise.all([buffer.mapAsync(GPUMapMode.READ), drawable.confirm()]);
  const drawn = new Uint8Array(buffer.getMappedRange());
  const { data } = rasterize(drawing, { ...VIEW, params: expected });
  const premultiplied = (at) => (data[at] * (at % 4 === 3 ? 255 : data[at | 3])) / 255;
  // Each back end rounds its mipmaps, and its picture.
  expect(
    Math.max(...drawn.map((byte, at) => Math.ceil(Math.abs(byte - premultiplied(at))))),
  ).toBeLessThanOrEqual(2);
  buffer.destroy();
}

test('images of any size agree under any transform, filter and wrap', async () => {
  for (let trial = 0; trial < 24; trial++) {
    const side = () => Math.ceil((trial % 2 ? 1 : 130) + 2 ** (7 * random()) - 1.5);
    const fill = { filter: random() < 0.5 ? 'linear' : 'nearest', wrap: random() < 0.5 ? 'clamp' : 'repeat' };
    const scale = [2 ** (7 * random() - 5), 2 ** (7 * random() - 5)];
    const drawing = group([filled(texture('photo'), fill)], { scale, rotation: 6 * random() });
    await expectFrame(drawing, { photo: noise(side(), side()) });
  }
});

test('a texture is replaced with no compile, and uploaded only when it has changed', async () => {
  const [image, other] = [noise(200, 150), noise(9, 7)];
  await expectFrame(blurred, {});
  const compiles = vi.spyOn(device, 'createShaderModule');
  const uploads = vi.spyOn(device.queue, 'writeTexture');
  await expectFrame(blurred, { photo: image, other });
  uploads.mockClear();
  await expectFrame(blurred, { photo: { ...image }, other });
  expect(uploads).toHaveBeenCalledTimes(0);
  image.data.reverse();
  await expectFrame(blurred, { photo: image, other });
  expect(uploads).toHaveBeenCalledTimes(1);
  await expectFrame(blurred, { photo: other, other: image });
  expect(compiles).not.toHaveBeenCalled();
});

test('a scene has more images than a shader has bindings, and one longer than a texture', async () => {
  const dots = Array.from({ length: 40 }, (_, at) => {
    const center = [7 * (at % 8) - 25, 8 * Math.floor(at / 8) - 16];
    return filled(noise(1 + at, 3), { center, size: 7 }, box({ center, size: 6 }));
  });
  await expectFrame(
    scene([filled(noise(device.limits.maxTextureDimension2D + 1, 2), { size: 5000 }), ...dots]),
    {},
  );
});

test('a photo of 2560 × 1707 fills more than one layer of the atlas', async () => {
  const data = new Uint8ClampedArray(4 * 2560 * 1707).map((_, at) =>
    at % 4 === 3 ? 255 : (at / 70_000 + (at % 10_240) / 90) % 256,
  );
  const viewport = { ...VIEW, params: { photo: { data, width: 2560, height: 1707 } } };
  const drawing = scene([
    filled(texture('photo'), { center: [0, -830] }),
    filled(texture('photo'), { size: [45, 30] }, box({ size: 30 })),
  ]);
  expectSamePicture(await renderer.toImage(drawing, viewport), rasterize(drawing, viewport), 2);
});

test.each([
  ['bgra8unorm', [0.4, 0.2, 0, 0.5], [204, 102, 0, 128]],
  ['rgba8unorm-srgb', [0.216, 1, 0, 1], [128, 255, 0, 255]],
  ['rgba32float', [0.108, 0.5, 0, 0.5], [128, 255, 0, 128]],
])("the caller's %s texture is read as the same encoder left it", async (format, color, bytes) => {
  const own = device.createTexture({ size: [5, 3], format, usage: TEXTURE_BINDING | RENDER_ATTACHMENT });
  await expectFrame(photo, { photo: own }, {});
  const encoder = device.createCommandEncoder();
  const view = own.createView();
  encoder
    .beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', clearValue: color, storeOp: 'store' }] })
    .end();
  await expectFrame(
    photo,
    { photo: own },
    { photo: { data: Uint8Array.from(bytes), width: 1, height: 1 } },
    encoder,
  );
  own.destroy();
});

test("a GPU texture that can't be read is refused", async () => {
  await expect(expectFrame(photo, { photo: target })).rejects.toThrow(/"photo".*TEXTURE_BINDING/);
  await expectFrame(photo, { photo: noise(3, 3) });
});

test('images that come and go leave no texture behind', async () => {
  const live = new Set();
  const create = device.createTexture.bind(device);
  vi.spyOn(device, 'createTexture').mockImplementation((descriptor) => {
    const made = create(descriptor);
    const destroy = made.destroy.bind(made);
    live.add(made);
    return Object.assign(made, { destroy: () => live.delete(made) && destroy() });
  });
  const own = await renderer.prepare(photo, { format });
  for (const side of [130, 130, 130, 400, 140, 140, 2, 150, 150]) {
    const encoder = device.createCommandEncoder();
    own.drawTo(encoder, target, { ...VIEW, params: { photo: noise(side, side) } });
    device.queue.submit([encoder.finish()]);
    expect(live.size).toBeLessThanOrEqual(3);
  }
  own.destroy();
  expect(live.size).toBe(0);
});
