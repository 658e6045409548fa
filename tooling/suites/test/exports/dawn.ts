import { sharedDevice } from '@isofield/harness';
import { levelOf, topLevel } from '@isofield/scene/internal/textures';

/** Draws an exported WGSL module once for each of `runs`, the floats of its uniform buffer. The width is a multiple of 16. */
export async function drawOnDawn(
  code: string,
  { width, height },
  runs: number[][],
  arrays: Float32Array[] = [],
  images = [],
): Promise<Float32Array[]> {
  const device = await sharedDevice();
  const module = device.createShaderModule({ code });
  const format = 'rgba32float';
  const pipeline = await device.createRenderPipelineAsync({
    layout: 'auto',
    vertex: { module },
    fragment: { module, targets: [{ format }] },
  });
  const { RENDER_ATTACHMENT, COPY_SRC } = GPUTextureUsage;
  const { UNIFORM, STORAGE, COPY_DST, MAP_READ } = GPUBufferUsage;
  const texture = device.createTexture({
    size: [width, height],
    format,
    usage: RENDER_ATTACHMENT | COPY_SRC,
  });
  const stored = arrays.map((numbers) => {
    const buffer = device.createBuffer({ size: numbers.byteLength, usage: STORAGE | COPY_DST });
    device.queue.writeBuffer(buffer, 0, numbers);
    return buffer;
  });
  const views = images.map((image) => {
    const mipmaps = [image];
    const mipLevelCount = topLevel(image.width, image.height) + 1;
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const own = device.createTexture({
      size: [image.width, image.height],
      format: 'rgba8unorm',
      mipLevelCount,
      usage,
    });
    for (let mipLevel = 0; mipLevel < mipLevelCount; mipLevel++) {
      const { data, ...size } = levelOf(mipmaps, mipLevel);
      device.queue.writeTexture({ texture: own, mipLevel }, data, { bytesPerRow: 4 * size.width }, size);
    }
    return own.createView();
  });
  const pictures = [];
  for (const floats of runs) {
    const buffer = device.createBuffer({
      size: 16 * Math.ceil(floats.length / 4),
      usage: UNIFORM | COPY_DST,
    });
    device.queue.writeBuffer(buffer, 0, new Float32Array(floats));
    const readback = device.createBuffer({ size: 16 * width * height, usage: MAP_READ | COPY_DST });
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: texture.createView(), loadOp: 'clear', storeOp: 'store' }],
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(
      0,
      device.createBindGroup({
        layout: pipeline.getBindGroupLayout(0),
        entries: [...[buffer, ...stored].map((buffer) => ({ buffer })), ...views].map(
          (resource, binding) => ({ binding, resource }),
        ),
      }),
    );
    pass.draw(3);
    pass.end();
    encoder.copyTextureToBuffer({ texture }, { buffer: readback, bytesPerRow: 16 * width }, [width, height]);
    device.queue.submit([encoder.finish()]);
    await readback.mapAsync(GPUMapMode.READ);
    pictures.push(new Float32Array(readback.getMappedRange().slice(0)));
  }
  return pictures;
}
