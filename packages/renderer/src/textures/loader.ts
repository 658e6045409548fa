// Copies one source into the atlas, and makes its mipmaps, on the GPU.
/// <reference path="../wgsl.d.ts" />
import type { RGBAImage } from '@isofield/scene';
import { layout, pack } from '@isofield/scene/internal/program';
import { levelSizes, type PresentImage } from '@isofield/scene/internal/textures';
import { compileWatched } from '../error-watch.ts';
import { withImports } from '../shaders/imports.ts';
import { ATLAS_SIDE, UNIFORM_STRIDE } from '../shaders/layouts.ts';
import mipmaps from '../shaders/passes/mipmaps.wgsl';
import { prelude, struct } from '../shaders/prelude.ts';
import { colorSpaceOf } from '../target.ts';

/** The uniforms of one level. The last two say how the texture that it is made from holds its colours. */
const MIPMAP = /* @__PURE__ */ layout({
  size: 'vec2u',
  /** How many texels of the atlas come before it. */
  start: 'u32',
  isPremultiplied: 'u32',
  isLinear: 'u32',
});

/** Texels along a workgroup's side. */
const WORKGROUP = 8;

export type LoaderPipelines = readonly [copy: GPUComputePipeline, halve: GPUComputePipeline];

export function compileLoader(device: GPUDevice): Promise<LoaderPipelines> {
  return compileWatched(device, 'the mipmap passes', () => {
    const own = [
      struct('Mipmap', MIPMAP),
      `const MIPMAP_WORKGROUP = ${WORKGROUP}u;`,
      withImports(mipmaps, {}),
    ];
    const module = device.createShaderModule({
      label: 'isofield mipmaps',
      code: [prelude(), ...own].join('\n'),
    });
    const compile = (entryPoint: string) =>
      device.createComputePipelineAsync({ layout: 'auto', compute: { module, entryPoint } });
    return Promise.all([compile('copy'), compile('halve')]);
  });
}

const levelView = (texture: GPUTexture, baseMipLevel: number) =>
  texture.createView({ dimension: '2d', baseMipLevel, mipLevelCount: 1, arrayLayerCount: 1 });

/** Loads pictures of one size into one place in the atlas. */
export class Loader {
  /** The caller's own texture, if that is what it loads. */
  readonly borrowed: GPUTexture | undefined;
  readonly #first: GPUTexture;
  readonly #owned: (GPUTexture | GPUBuffer)[] = [];
  readonly #levels: { size: readonly number[]; group: GPUBindGroup }[];

  constructor(
    private readonly device: GPUDevice,
    private readonly pipelines: LoaderPipelines,
    { kind, source, width, height }: PresentImage,
    atlas: GPUTextureView,
    row: number,
  ) {
    const { COPY_DST, RENDER_ATTACHMENT, STORAGE_BINDING, TEXTURE_BINDING } = GPUTextureUsage;
    const sizes = levelSizes(width, height);
    const borrowed = kind === 'gpu' ? (source as GPUTexture) : undefined;
    this.borrowed = borrowed;
    this.#first = borrowed ?? this.#texture(sizes[0], 1, COPY_DST | RENDER_ATTACHMENT | TEXTURE_BINDING);
    // A pass can't read the atlas while it writes to it, so each smaller level is kept here too.
    const smaller = this.#texture(
      sizes[1] ?? sizes[0],
      sizes.length - 1 || 1,
      STORAGE_BINDING | TEXTURE_BINDING,
    );

    let end = row * ATLAS_SIDE;
    const records = sizes.map((size, level) => {
      const start = end;
      end += size[0] * size[1];
      if (!borrowed || level > 1) return { size, start };
      return {
        size,
        start,
        isPremultiplied: 1,
        isLinear: Number(colorSpaceOf(borrowed.format) === 'linear'),
      };
    });
    const words = pack(MIPMAP, records, UNIFORM_STRIDE);
    const usage = GPUBufferUsage.COPY_DST | GPUBufferUsage.UNIFORM;
    const buffer = device.createBuffer({ label: 'isofield mipmaps', size: words.byteLength, usage });
    this.#owned.push(buffer);
    device.queue.writeBuffer(buffer, 0, words);

    this.#levels = sizes.map((size, level) => {
      const resources = [
        { buffer, offset: 4 * UNIFORM_STRIDE * level, size: 4 * UNIFORM_STRIDE },
        level > 1 ? levelView(smaller, level - 2) : levelView(this.#first, 0),
        atlas,
        ...(level > 0 ? [levelView(smaller, level - 1)] : []),
      ];
      const entries = resources.map((resource, binding) => ({ binding, resource }));
      const layout = pipelines[Math.min(level, 1)].getBindGroupLayout(0);
      return { size, group: device.createBindGroup({ layout, entries }) };
    });
  }

  /** Loads bytes, or what a browser holds, at once. */
  send({ kind, source, width, height }: PresentImage): void {
    const { queue } = this.device;
    const target = { texture: this.#first };
    if (kind === 'bytes')
      queue.writeTexture(target, (source as RGBAImage).data, { bytesPerRow: 4 * width }, [width, height]);
    else queue.copyExternalImageToTexture({ source: source as ImageBitmap }, target, [width, height]);
    const encoder = this.device.createCommandEncoder();
    this.encode(encoder);
    queue.submit([encoder.finish()]);
  }

  /** Loads the borrowed texture, as the commands so far leave it. */
  encode(encoder: GPUCommandEncoder): void {
    const pass = encoder.beginComputePass({ label: 'isofield mipmaps' });
    for (const [level, { size, group }] of this.#levels.entries()) {
      pass.setPipeline(this.pipelines[Math.min(level, 1)]);
      pass.setBindGroup(0, group);
      pass.dispatchWorkgroups(Math.ceil(size[0] / WORKGROUP), Math.ceil(size[1] / WORKGROUP));
    }
    pass.end();
  }

  destroy(): void {
    for (const resource of this.#owned) resource.destroy();
  }

  #texture(size: number[], mipLevelCount: number, usage: number): GPUTexture {
    const label = 'isofield mipmaps';
    const texture = this.device.createTexture({ label, size, mipLevelCount, format: 'rgba8unorm', usage });
    this.#owned.push(texture);
    return texture;
  }
}
