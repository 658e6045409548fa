import type { Primitive } from '@isofield/field/internal';
import { effectsOf, kernelsOf, type SceneNode } from '@isofield/scene/internal';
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

/** Compiles shaders for every kind of kernel and effect seen so far, so that only a new kind needs new ones. */
export class PipelineCache {
  readonly #kernels: Primitive[] = [];
  #effects = 0;
  readonly #latest = new Map<
    PictureFormat,
    { kernels: readonly Primitive[]; effects: number; ready: Promise<Pipelines> }
  >();
  readonly #passes = new Map<string, { code: string; ready: Promise<Pass> }>();

  constructor(private readonly device: GPUDevice) {}

  get(scene: SceneNode, picture: PictureFormat): Promise<Pipelines> {
    const needed = this.learn(scene);
    const latest = this.#latest.get(picture);
    const hasEffects = latest && (effectsOf(scene) & ~latest.effects) === 0;
    if (hasEffects && needed.every((definition) => latest.kernels.includes(definition))) return latest.ready;
    // Values are sampled with no paint.
    const effects = picture === 'r32float' ? 0 : this.#effects;
    const kernels = [...this.#kernels];
    const ready = this.#compileAll(kernels, picture, effects);
    this.#latest.set(picture, { kernels, effects, ready });
    return ready;
  }

  /** Adds a scene's kernels and effects to those that the next shaders will hold, and returns the kernels. */
  learn(scene: SceneNode): Primitive[] {
    const needed = [...kernelsOf(scene)];
    const added = needed.filter((definition) => !this.#kernels.includes(definition));
    // An unknown kind throws here, before it can spoil the shaders of every later scene.
    if (added.length > 0) kernelChunks(added);
    this.#kernels.push(...added);
    this.#effects |= effectsOf(scene);
    return needed;
  }

  async #compileAll(
    kernels: readonly Primitive[],
    picture: PictureFormat,
    effects: number,
  ): Promise<Pipelines> {
    const passes = await Promise.all(
      Object.entries(passSources(kernels, picture, effects)).map(async ([name, source]) => [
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
