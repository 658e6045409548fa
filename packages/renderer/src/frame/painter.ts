import { PRUNING_TOLERANCE } from '@isofield/field/internal/tree';
import type { Viewport } from '@isofield/scene';
import {
  checkSceneParams,
  checkViewport,
  defaultDistanceScale,
  pixelSize,
} from '@isofield/scene/internal/drawings';
import { type Program, pack } from '@isofield/scene/internal/program';
import { ErrorWatch } from '../error-watch.ts';
import { LEVEL, UNIFORM_STRIDE, VIEW } from '../shaders/layouts.ts';
import type { Pass } from '../shaders/pipelines.ts';
import { ATLAS_BINDING, listBindings, PICTURE_BINDING } from '../shaders/resources.ts';
import { Blurs, type Part } from './blurs.ts';
import { Buffers } from './buffers.ts';
import { leafLayout } from './leaves.ts';
import { type Plan, planFrame, type Step } from './plan.ts';
import { programOf, type Source } from './source.ts';
import { SharedTextures } from './textures.ts';
import type { Tuning } from './tuning.ts';
import { Uploads } from './uploads.ts';

/** What a painter's picture is for. */
export interface Output extends Partial<Part> {
  /** The error that pruning may make, in pixels. */
  readonly tolerance?: number;
  readonly straightAlpha?: boolean;
}

/** Records the compute passes that turn one scene into a picture. */
export class Painter {
  /** Watches what is made for a scene or a size. A frame that makes nothing opens no error scope. */
  readonly watch: ErrorWatch;
  /** Called when the buffers are dropped, for an owner to drop what it made under the same watch. */
  onDiscard?: () => void;
  readonly #buffers: Buffers;
  readonly #blurs: Blurs;
  readonly #textures: SharedTextures;
  #source?: Source;
  #uploads?: Uploads;
  #planned?: { program: Program; width: number; height: number; canBin: boolean; plan: Plan };
  #bound?: { plan: Plan; version: number; groups: GPUBindGroup[] };
  #picture?: { texture: GPUTexture; atlas?: GPUTextureView; group: GPUBindGroup };

  /** One that draws a blur's children is under its owner's `watch`, and reads its owner's images. */
  constructor(
    private readonly device: GPUDevice,
    private readonly tuning: Tuning,
    private readonly owner?: Painter,
  ) {
    this.watch = owner?.watch ?? new ErrorWatch(device, () => this.#discard());
    this.#buffers = new Buffers(device, this.watch);
    this.#textures = owner ? owner.#textures : new SharedTextures(this.watch);
    this.#blurs = new Blurs(device, this.#buffers, this.watch, () => new Painter(device, tuning, this));
  }

  setSource(source: Source): void {
    this.#source = source;
  }

  /** Throws unless {@link encode} can draw this viewport. */
  check(viewport: Viewport): void {
    checkViewport(viewport, this.device.limits.maxTextureDimension2D);
    checkSceneParams(this.#current().scene, viewport.params);
    this.watch.throwIfFailed();
  }

  /** Writes a checked viewport into the top left of `picture`, a storage texture of the pipelines' format. */
  encode(encoder: GPUCommandEncoder, picture: GPUTexture, viewport: Viewport, output: Output = {}): void {
    const program = this.#upload(viewport, output);
    this.#loadImages(encoder, viewport);
    const plan = this.#plan(program, viewport);
    this.#blurs.encode(encoder, program, this.#current().pipelines, viewport, output);
    const groups = this.#bind(plan, picture);
    if (plan.words.survivors > 0)
      encoder.clearBuffer(this.#buffers.get('counters'), 0, 4 * plan.words.counters);
    const pass = encoder.beginComputePass({ label: 'isofield' });
    for (const [index, step] of plan.steps.entries()) {
      pass.setPipeline(this.#pass(step).pipeline);
      pass.setBindGroup(0, groups[index]);
      pass.dispatchWorkgroups(...step.workgroups);
    }
    pass.end();
  }

  destroy(): void {
    this.#discard();
    this.#source = undefined;
  }

  /** Drops all that is on the device, for the next frame to make again. */
  #discard(): void {
    this.onDiscard?.();
    this.#blurs.destroy();
    if (!this.owner) this.#textures.destroy();
    this.#buffers.destroy();
    this.#uploads = this.#planned = this.#bound = this.#picture = undefined;
  }

  #current() {
    if (!this.#source) throw new Error('This drawable has been destroyed');
    return this.#source;
  }

  #pass({ pass }: Step): Pass {
    return this.#current().pipelines.passes[pass] as Pass;
  }

  #upload(
    viewport: Viewport,
    { tolerance = PRUNING_TOLERANCE, straightAlpha = false, whole = viewport }: Output,
  ): Program {
    const source = this.#current();
    const { params } = viewport;
    if (!source.program.fits(params)) source.program = programOf(source.scene, source.pipelines, params);
    const { program } = source;
    if (this.#uploads?.program === program) this.#uploads.update(viewport);
    else {
      this.watch.run('upload the scene', () => {
        this.#uploads = new Uploads(program, this.#buffers, this.#uploads);
        this.#uploads.update(viewport);
      });
    }
    const [red, green, blue, alpha] = program.background;
    const view = {
      background: [red * alpha, green * alpha, blue * alpha, alpha],
      size: [viewport.width, viewport.height],
      leafCount: program.leafCount,
      warpCount: program.warpCount,
      ...leafLayout(program, this.#buffers.maxWords),
      runCount: program.runCount,
      operatorCount: program.operatorCount,
      slotCount: program.slotCount,
      tolerance,
      pixel: Math.max(...pixelSize(viewport)),
      distanceScale: defaultDistanceScale(whole),
      straightAlpha: Number(straightAlpha),
    };
    this.#buffers.upload('view', pack(VIEW, [view]));
    return program;
  }

  #loadImages(encoder: GPUCommandEncoder, { params }: Viewport): void {
    const { scene, pipelines, program } = this.#current();
    if (!this.owner) this.#textures.update(encoder, scene, pipelines, params);
    for (const { image, position } of program.values.images.values())
      this.#uploads?.fillIn(position, this.#textures.atlas?.recordOf(image) ?? []);
  }

  #plan(program: Program, { width, height }: Viewport): Plan {
    const planned = this.#planned;
    const { classify, allocate, scatter } = this.#current().pipelines.passes;
    const canBin = Boolean(classify && allocate && scatter);
    const isSameSize = planned?.width === width && planned.height === height;
    if (isSameSize && planned.program === program && planned.canBin === canBin) return planned.plan;
    const tuning = canBin ? this.tuning : { ...this.tuning, unbinnedLeaves: Infinity };
    const plan = planFrame(program, width, height, tuning, this.#buffers.maxWords);
    for (const [name, words] of Object.entries(plan.words))
      this.#buffers.reserve(name as keyof Plan['words'], words);
    const levels = plan.steps.map(({ level }) => level);
    this.#buffers.upload('levels', pack(LEVEL, levels, UNIFORM_STRIDE));
    this.#planned = { program, width, height, canBin, plan };
    return plan;
  }

  /** A bind group for each step. Only the last, which writes the picture, changes with a canvas's texture. */
  #bind(plan: Plan, texture: GPUTexture): GPUBindGroup[] {
    const last = plan.steps.length - 1;
    const { version } = this.#buffers;
    if (this.#bound?.plan !== plan || this.#bound.version !== version) {
      const groups = plan.steps.slice(0, last).map((step, index) => this.#bindStep(step, index));
      this.#bound = { plan, version, groups };
      this.#picture = undefined;
    }
    const atlas = this.#textures.atlas?.view;
    if (this.#picture?.texture !== texture || this.#picture.atlas !== atlas) {
      this.#picture = { texture, atlas, group: this.#bindStep(plan.steps[last], last, texture) };
    }
    return [...this.#bound.groups, this.#picture.group];
  }

  #bindStep(step: Step, index: number, picture?: GPUTexture): GPUBindGroup {
    const buffers = this.#buffers;
    const { layout, bindings } = this.#pass(step);
    const level = {
      buffer: buffers.get('levels'),
      offset: 4 * UNIFORM_STRIDE * index,
      size: 4 * LEVEL.words,
    };
    const entries: GPUBindGroupEntry[] = [
      { binding: 0, resource: { buffer: buffers.get('view') } },
      { binding: 1, resource: level },
      ...listBindings(bindings).map(({ name, binding }) => ({
        binding,
        resource: { buffer: buffers.get(name) },
      })),
    ];
    if (picture) entries.push({ binding: PICTURE_BINDING, resource: topLevel(picture) });
    const { atlas } = this.#textures;
    if (bindings.atlas && atlas) entries.push({ binding: ATLAS_BINDING, resource: atlas.view });
    return this.device.createBindGroup({ layout, entries });
  }
}

/** A view of a texture's first layer at full size. */
export function topLevel(texture: GPUTexture): GPUTextureView {
  return texture.createView({ dimension: '2d', mipLevelCount: 1, arrayLayerCount: 1 });
}
