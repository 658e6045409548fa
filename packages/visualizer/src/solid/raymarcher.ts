import type { Bounds } from '@isofield/field';
import { layout, longerSide, type Members, pack } from '@isofield/scene/internal';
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

/** Draws solids on one device. */
export class Raymarcher {
  readonly #uniforms: GPUBuffer;
  #textures: GPUTexture[] = [];
  #bound: { maps: Maps; group: GPUBindGroup } | undefined;

  static async open(device: GPUDevice): Promise<Raymarcher> {
    const compiling = pipelines.get(device) ?? compile(device);
    pipelines.set(device, compiling);
    return new Raymarcher(device, await compiling);
  }

  private constructor(
    private readonly device: GPUDevice,
    private readonly pipeline: GPURenderPipeline,
  ) {
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    this.#uniforms = device.createBuffer({ size: 4 * UNIFORMS.words, usage });
  }

  /** Resolves when the GPU has finished, or has gone. */
  async draw(target: GPUTexture, solid: Solid): Promise<void> {
    const { device } = this;
    if (this.#bound?.maps !== solid.maps) this.#bound = { maps: solid.maps, group: this.#upload(solid.maps) };
    device.queue.writeBuffer(
      this.#uniforms,
      0,
      pack(UNIFORMS, [uniformsOf(solid, target.width / target.height)]),
    );
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: target.createView(), loadOp: 'clear', storeOp: 'store' }],
    });
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, this.#bound.group);
    pass.draw(3);
    pass.end();
    device.queue.submit([encoder.finish()]);
    await device.queue.onSubmittedWorkDone().catch(() => {});
  }

  destroy(): void {
    for (const resource of [this.#uniforms, ...this.#textures]) resource.destroy();
  }

  #upload({ field, colors }: Maps): GPUBindGroup {
    const { device } = this;
    const size = [colors.width, colors.height];
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const toTexture = (format: GPUTextureFormat, data: ArrayBufferView<ArrayBuffer>) => {
      const texture = device.createTexture({ size, format, usage });
      device.queue.writeTexture({ texture }, data, { bytesPerRow: data.byteLength / colors.height }, size);
      return texture;
    };
    for (const texture of this.#textures) texture.destroy();
    this.#textures = [toTexture('rg32float', field), toTexture('rgba8unorm', colors.data)];
    const resources = [
      { buffer: this.#uniforms },
      ...this.#textures.map((texture) => texture.createView()),
      device.createSampler({ magFilter: 'linear', minFilter: 'linear' }),
    ];
    return device.createBindGroup({
      layout: this.pipeline.getBindGroupLayout(0),
      entries: resources.map((resource, binding) => ({ binding, resource })),
    });
  }
}
