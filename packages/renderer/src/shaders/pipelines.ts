import type { Primitive } from '@isofield/field/internal';
import { kernelsOf, type SceneNode } from '@isofield/scene/internal';
import { kernelChunks } from './kernels.ts';
import { type Bindings, bindGroupLayout } from './resources.ts';
import { type PassName, type PassSource, type PictureFormat, passSources } from './sources.ts';

/** A compiled compute pass. */
export interface Pass {
  readonly pipeline: GPUComputePipeline;
  readonly layout: GPUBindGroupLayout;
  readonly bindings: Bindings;
}

/** All passes of a frame, compiled for one list of kernels. */
export interface Pipelines {
  readonly kernels: readonly Primitive[];
  readonly passes: Readonly<Record<PassName, Pass>>;
}

/** Compiles shaders for every kind of kernel seen so far, so that only a new kind needs new ones. */
export class PipelineCache {
  readonly #kernels: Primitive[] = [];
  readonly #latest = new Map<PictureFormat, { kernels: readonly Primitive[]; ready: Promise<Pipelines> }>();
  readonly #passes = new Map<string, { code: string; ready: Promise<Pass> }>();

  constructor(private readonly device: GPUDevice) {}

  get(scene: SceneNode, picture: PictureFormat): Promise<Pipelines> {
    const needed = this.learn(scene);
    const latest = this.#latest.get(picture);
    if (latest && needed.every((definition) => latest.kernels.includes(definition))) return latest.ready;
    const kernels = [...this.#kernels];
    const ready = this.#compileAll(kernels, picture);
    this.#latest.set(picture, { kernels, ready });
    return ready;
  }

  /** Adds a scene's kernels to those that the next shaders will hold, and returns them. */
  learn(scene: SceneNode): Primitive[] {
    const needed = [...kernelsOf(scene)];
    const added = needed.filter((definition) => !this.#kernels.includes(definition));
    // An unknown kind throws here, before it can spoil the shaders of every later scene.
    if (added.length > 0) kernelChunks(added);
    this.#kernels.push(...added);
    return needed;
  }

  async #compileAll(kernels: readonly Primitive[], picture: PictureFormat): Promise<Pipelines> {
    const passes = await Promise.all(
      Object.entries(passSources(kernels, picture)).map(async ([name, source]) => [
        name,
        await this.#pass(source),
      ]),
    );
    return { kernels, passes: Object.fromEntries(passes) };
  }

  #pass(source: PassSource): Promise<Pass> {
    const key = `${source.label} ${source.picture}`;
    const known = this.#passes.get(key);
    if (known?.code === source.code) return known.ready;
    const ready = this.#compile(source);
    this.#passes.set(key, { code: source.code, ready });
    return ready;
  }

  async #compile({ label, code, bindings, picture }: PassSource): Promise<Pass> {
    const { device } = this;
    const layout = bindGroupLayout(device, bindings, picture);
    const pipeline = await device.createComputePipelineAsync({
      label: `isofield ${label}`,
      layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
      compute: { module: device.createShaderModule({ label: `isofield ${label}`, code }) },
    });
    return { pipeline, layout, bindings };
  }
}
