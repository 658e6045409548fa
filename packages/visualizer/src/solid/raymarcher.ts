import type { Bounds } from '@isofield/field';
import { compileWatched, ErrorWatch } from '@isofield/renderer/internal';
import { longerSide } from '@isofield/scene/internal/drawings';
import { layout, type Members, pack } from '@isofield/scene/internal/program';
import { link, sdBox } from '@isofield/wgsl';
import type { Maps } from './maps.ts';
import type { Orbit } from './orbit.ts';
import source from './raymarch.wgsl';
import { SOLID_MODES, type SolidMode, type SolidStyle } from './shapes.ts';

export const FORMAT = 'rgba8unorm';

/** One frame's solid and camera. */
export interface Solid extends Required<SolidStyle> {
  readonly mode: SolidMode;
  readonly maps: Maps;
  /** The box that the maps cover. */
  readonly domain: Bounds;
  readonly pose: Orbit['pose'];
}

const UNIFORMS = /* @__PURE__ */ layout({
  halfSize: 'vec2f',
  mode: 'u32',
  halfDepth: 'f32',
  rounding: 'f32',
  axis: 'f32',
  least: 'f32',
  /** A height map's fall for each unit of value. */
  relief: 'f32',
  steepestStep: 'f32',
  /** Of a sphere that holds the solid. */
  radius: 'f32',
  yaw: 'f32',
  pitch: 'f32',
  zoom: 'f32',
  aspect: 'f32',
});

/** A solid leaves the corners of its box empty, so the lens can be this much tighter than the box's sphere. */
const FRAMING: Record<SolidMode, number> = { extrude: 1.45, revolve: 1.35, height: 1.15 };

function uniformsOf(solid: Solid, aspect: number): Members<typeof UNIFORMS> {
  const { mode, maps, domain, pose } = solid;
  const unit = longerSide(domain) / 2;
  const halfSize = [0, 1].map((axis) => (domain[axis + 2] - domain[axis]) / unit / 2);
  const halfDepth = solid.depth / unit / 2;
  const axis = (solid.axis - (domain[0] + domain[2]) / 2) / unit;
  const reach = mode === 'revolve' ? [halfSize[0] + Math.abs(axis), halfSize[1]] : [...halfSize, halfDepth];
  return {
    ...pose,
    halfSize,
    halfDepth,
    axis,
    aspect,
    mode: SOLID_MODES.indexOf(mode),
    rounding: solid.rounding / unit,
    least: maps.least,
    relief: maps.greatest > maps.least ? (2 * halfDepth) / (maps.greatest - maps.least) : 0,
    steepestStep: maps.steepestStep,
    // With room for the slab under a height map.
    radius: Math.hypot(...reach) + 0.05,
    zoom: pose.zoom * FRAMING[mode],
  };
}

function compile(device: GPUDevice): Promise<GPURenderPipeline> {
  const members = Object.entries(UNIFORMS.members).map(([name, type]) => `${name}: ${type}`);
  const modes = SOLID_MODES.map((name, index) => `const ${name.toUpperCase()} = ${index}u;`);
  const code = [`struct Solid { ${members.join(', ')} }`, ...modes, link([sdBox]), source].join('\n');
  const module = device.createShaderModule({ label: 'Isofield solids', code });
  return device.createRenderPipelineAsync({
    layout: 'auto',
    vertex: { module, entryPoint: 'cover' },
    fragment: { module, entryPoint: 'trace', targets: [{ format: FORMAT }] },
  });
}

/** One pipeline serves every field, mode and element on a device. */
const pipelines = /* @__PURE__ */ new WeakMap<GPUDevice, Promise<GPURenderPipeline>>();

/** What is on the device for one set of maps. */
interface Uploaded {
  readonly maps: Maps;
  readonly uniforms: GPUBuffer;
  readonly textures: readonly GPUTexture[];
  readonly group: GPUBindGroup;
}

/** Draws solids on one device. */
export class Raymarcher {
  readonly #watch: ErrorWatch;
  #uploaded: Uploaded | undefined;

  static async open(device: GPUDevice): Promise<Raymarcher> {
    const compiling = pipelines.get(device) ?? compileWatched(device, 'the 3D views', () => compile(device));
    pipelines.set(device, compiling);
    return new Raymarcher(device, await compiling);
  }

  private constructor(
    private readonly device: GPUDevice,
    private readonly pipeline: GPURenderPipeline,
  ) {
    this.#watch = new ErrorWatch(device, () => this.destroy());
  }

  /** Resolves when the GPU has finished, or has gone, and rejects if it failed. A canvas makes its texture when asked. */
  async draw(getTarget: () => GPUTexture, solid: Solid): Promise<void> {
    this.#watch.run('draw the 3D view', () => this.#submit(getTarget(), solid));
    await this.device.queue.onSubmittedWorkDone().catch(() => {});
    await this.#watch.confirm();
  }

  destroy(): void {
    this.#uploaded?.uniforms.destroy();
    for (const texture of this.#uploaded?.textures ?? []) texture.destroy();
    this.#uploaded = undefined;
  }

  #submit(target: GPUTexture, solid: Solid): void {
    const { device } = this;
    if (this.#uploaded?.maps !== solid.maps) this.destroy();
    this.#uploaded ??= this.#upload(solid.maps);
    const { uniforms, group } = this.#uploaded;
    device.queue.writeBuffer(uniforms, 0, pack(UNIFORMS, [uniformsOf(solid, target.width / target.height)]));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: target.createView(), loadOp: 'clear', storeOp: 'store' }],
    });
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, group);
    pass.draw(3);
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  #upload(maps: Maps): Uploaded {
    const { device } = this;
    const { field, colors } = maps;
    const size = [colors.width, colors.height];
    const toTexture = (format: GPUTextureFormat, data: ArrayBufferView<ArrayBuffer>) => {
      const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
      const texture = device.createTexture({ size, format, usage });
      device.queue.writeTexture({ texture }, data, { bytesPerRow: data.byteLength / colors.height }, size);
      return texture;
    };
    const textures = [toTexture('rg32float', field), toTexture('rgba8unorm', colors.data)];
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    const uniforms = device.createBuffer({ size: 4 * UNIFORMS.words, usage });
    const resources = [
      { buffer: uniforms },
      ...textures.map((texture) => texture.createView()),
      device.createSampler({ magFilter: 'linear', minFilter: 'linear' }),
    ];
    const group = device.createBindGroup({
      layout: this.pipeline.getBindGroupLayout(0),
      entries: resources.map((resource, binding) => ({ binding, resource })),
    });
    return { maps, uniforms, textures, group };
  }
}
