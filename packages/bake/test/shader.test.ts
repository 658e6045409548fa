import { box, evaluate } from '@isofield/field';
import { maskMSDF, maskTexture, textureDistance } from '@isofield/field/math';
import { sharedDevice } from '@isofield/harness';
import * as wgsl from '@isofield/wgsl';
import { expect, test } from 'vitest';
import { bakeMTSDF } from '../src/index.ts';

test('the kernels read a texel as msdfgen stores it', () => {
  expect(textureDistance(0.75, 8)).toBe(-2);
  expect(maskMSDF(0, 0.53125, 1, 8, 1)).toBe(0.75);
  expect(maskTexture(0, 4, 100)).toBe(0);
});

test('the chunk draws a baked texture with sharp corners at 8×', async () => {
  const field = box({ size: [9, 7], rotation: 0.5 });
  const { data, range } = bakeMTSDF(field, { width: 16, bounds: [-8, -8, 8, 8], range: 4 });
  const device = await sharedDevice();
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
  const texture = device.createTexture({ size: [16, 16], format: 'rgba8unorm', usage });
  device.queue.writeTexture({ texture }, data, { bytesPerRow: 64 }, [16, 16]);
  const module = device.createShaderModule({
    code: `${wgsl.link([wgsl.maskMSDF])}
      @group(0) @binding(0) var atlas: texture_2d<f32>;
      @group(0) @binding(1) var bilinear: sampler;
      @group(0) @binding(2) var<storage, read_write> coverage: array<f32>;
      @compute @workgroup_size(8, 8) fn main(@builtin(global_invocation_id) pixel: vec3u) {
        let texel = textureSampleLevel(atlas, bilinear, (vec2f(pixel.xy) + 0.5) / 128.0, 0.0);
        coverage[pixel.y * 128u + pixel.x] = maskMSDF(texel.rgb, ${range}.0, 1.0 / 8.0);
      }`,
  });
  const pipeline = device.createComputePipeline({ layout: 'auto', compute: { module } });
  const size = 4 * 128 * 128;
  const buffer = device.createBuffer({ size, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC });
  const readback = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const resources = [
    texture.createView(),
    device.createSampler({ magFilter: 'linear', minFilter: 'linear' }),
    { buffer },
  ];
  const entries = resources.map((resource, binding) => ({ binding, resource }));
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(16, 16);
  pass.end();
  encoder.copyBufferToBuffer(buffer, 0, readback, 0, size);
  device.queue.submit([encoder.finish()]);
  await readback.mapAsync(GPUMapMode.READ);

  const errors = new Float32Array(readback.getMappedRange()).map((coverage, at) => {
    const pixels = 8 * evaluate(field, ((at % 128) + 0.5) / 8 - 8, ((at >> 7) + 0.5) / 8 - 8);
    return Math.abs(coverage - Math.min(Math.max(0.5 - pixels, 0), 1));
  });
  // A rounded corner would be off by a whole pixel. A mitre is off by a fifth of one.
  expect(Math.max(...errors)).toBeLessThan(0.25);
});
