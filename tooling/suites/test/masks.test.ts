import { maskCrisp, maskHard, maskSoft, maskStripes } from '@isofield/field/math';
import { sharedDevice } from '@isofield/harness';
import * as wgsl from '@isofield/wgsl';
import { expect, test } from 'vitest';
import { compile } from './kernels/compute.ts';
import { channel } from './paint/images.ts';

test.each([
  [maskHard, [-1e-9], 1],
  [maskHard, [0], 0],
  [maskSoft, [0, 8], 0.5],
  [maskSoft, [2, 8], 0.15625],
  [maskSoft, [-1e-9, 0], 1],
  [maskSoft, [0, 0], 0],
  [maskCrisp, [-0.5, 2], 0.75],
  [maskCrisp, [0, 0], 0],
  [maskStripes, [11, 10, 0.25, 1], 1],
  [maskStripes, [-1, 10, 0.25, 0], 0],
  [maskStripes, [-7.5, 10, 0.25, 1], 0.5],
  [maskStripes, [3, 10, 0.25, 70], 0.25],
  [maskStripes, [3, 0, 0.25, 0], 0.25],
])('mask %# has its value', (mask, numbers, expected) => {
  expect(mask(...numbers)).toBeCloseTo(expected, 9);
});

test("masks that take a pixel's width compile inside a per-pixel branch", async () => {
  await compile(`${wgsl.link([wgsl.maskCrisp, wgsl.maskStripes, wgsl.maskSoft])}
    @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
      if (at.x > 4.0) { return vec4f(maskCrisp(at.y, 1.0), maskStripes(at.y, 4.0, 0.5, 1.0), maskSoft(at.y, 0.0), 1.0); }
      return vec4f();
    }`);
});

test('screen masks stay one pixel wide, however the field is stretched', async () => {
  const device = await sharedDevice();
  const module = device.createShaderModule({
    code: `${wgsl.link([wgsl.maskScreen, wgsl.maskScreenStripes])}
      @vertex fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
        return vec4f(vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
      }
      @fragment fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
        let value = at.x - 2.2;
        return vec4f(maskScreen(0.01 * value), maskScreen(50.0 * value), maskScreenStripes(9.0 * value, 36.0, 0.5), 1.0);
      }`,
  });
  const format = 'rgba8unorm';
  const pipeline = device.createRenderPipeline({
    layout: 'auto',
    vertex: { module },
    fragment: { module, targets: [{ format }] },
  });
  const texture = device.createTexture({
    size: [6, 1],
    format,
    usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
  });
  const buffer = device.createBuffer({ size: 24, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ view: texture.createView(), loadOp: 'clear', storeOp: 'store' }],
  });
  pass.setPipeline(pipeline);
  pass.draw(3);
  pass.end();
  encoder.copyTextureToBuffer({ texture }, { buffer }, [6, 1]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const data = new Uint8Array(buffer.getMappedRange());
  const edge = [255, 255, 51, 0, 0, 0];
  expect([0, 1, 2].map((which) => channel({ data }, which))).toEqual([edge, edge, [51, 0, 204, 255, 51, 0]]);
});
