import { link, opSmoothUnion, sdBox, sdCircle } from '@isofield/wgsl';
import { type Blobs, SQUARE_SHARE } from '../scenes.ts';

/** The usual way to draw blobs: every shape at every pixel, in a compute shader. Returns what records a frame. */
export function prepareBaseline(device: GPUDevice, blobs: Blobs, picture: GPUTexture) {
  const code = `${link([sdCircle, sdBox, opSmoothUnion])}
    @group(0) @binding(0) var<storage> centers: array<vec2f>;
    @group(0) @binding(1) var<storage> radii: array<f32>;
    @group(0) @binding(2) var<storage> colors: array<vec4f>;
    @group(0) @binding(3) var picture: texture_storage_2d<rgba8unorm, write>;

    @compute @workgroup_size(8, 8)
    fn main(@builtin(global_invocation_id) id: vec3u) {
      const k = ${blobs.k.toExponential()};
      var folded = 1e6;
      var color = vec4f();
      for (var index = 0u; index < ${blobs.radii.length}u; index++) {
        let p = vec2f(id.xy) + 0.5 - centers[index];
        var value = sdCircle(p, radii[index]);
        if (index >= ${blobs.circles}u) {
          value = sdBox(p, vec2f(${SQUARE_SHARE} * radii[index]));
        }
        color = mix(colors[index], color, saturate(0.5 + (value - folded) / (2.0 * k)));
        folded = opSmoothUnion(folded, value, k);
      }
      textureStore(picture, id.xy, color * saturate(0.5 - folded));
    }`;
  const pipeline = device.createComputePipeline({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code }) },
  });
  const buffers = [blobs.centers, blobs.radii, blobs.colors].map((data) => {
    const buffer = device.createBuffer({
      size: data.byteLength,
      usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST,
    });
    device.queue.writeBuffer(buffer, 0, data.buffer);
    return buffer;
  });
  const resources = [...buffers.map((buffer) => ({ buffer })), picture.createView()];
  const group = device.createBindGroup({
    layout: pipeline.getBindGroupLayout(0),
    entries: resources.map((resource, binding) => ({ binding, resource })),
  });
  return (encoder: GPUCommandEncoder) => {
    device.queue.writeBuffer(buffers[0], 0, blobs.centers.buffer);
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(Math.ceil(picture.width / 8), Math.ceil(picture.height / 8));
    pass.end();
  };
}
