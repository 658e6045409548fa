import type { PlaceCode } from '@isofield/field/internal/graph';
import type { Primitive } from '@isofield/field/internal/tree';
import type { SceneNode } from '@isofield/scene/internal/drawings';
import type { StepName } from '@isofield/scene/internal/paint';
import {
  kernelsOf,
  MAX_PICTURES,
  slotDemandsOf,
  stepKindsOf,
  tappedRoots,
} from '@isofield/scene/internal/program';
import { compileWatched } from '../error-watch.ts';
import type { CreateAtlas } from '../textures/atlas.ts';
import { isRunTime } from './formulas.ts';
import { kernelChunks } from './kernels.ts';
import { KERNEL_BITS } from './layouts.ts';
import { type Bindings, bindGroupLayout } from './resources.ts';
import {
  blurSource,
  type Painting,
  type PassName,
  type PassSource,
  type PassSources,
  type PictureFormat,
  passSources,
  readsBlurs,
  readsImages,
  sourcesFor,
  type Workload,
} from './sources.ts';

/** A compiled compute pass. */
export interface Pass {
  readonly pipeline: GPUComputePipeline;
  readonly layout: GPUBindGroupLayout;
  readonly bindings: Bindings;
}

type Passes = Partial<Record<PassName, Pass>>;
type Sources = ReturnType<typeof sourcesFor>;

/** The passes of a blur, in order. */
const BLUR_PASSES = ['shrink', 'across', 'down'];

/** The passes of a workload, compiled for one list of kernels. */
export interface Pipelines {
  readonly kernels: readonly Primitive[];
  readonly codes: readonly PlaceCode[];
  /** Spare passes join it when they have compiled. */
  readonly passes: Readonly<Passes>;
  readonly picture: PictureFormat;
  /** Empty unless the scene has a blur or a backdrop. */
  readonly blur: readonly GPUComputePipeline[];
  /** Absent unless the shaders read images. */
  readonly createAtlas?: CreateAtlas;
}

/** Pipelines that the driver is at work on. A program can be written for them meanwhile. */
export interface Compiling extends Pick<Pipelines, 'kernels' | 'codes'> {
  readonly ready: Promise<Pipelines>;
}

/** Shaders that are compiled, or on their way. */
interface Entry extends Painting {
  readonly picture: PictureFormat;
  readonly kernels: readonly Primitive[];
  readonly sources: Promise<PassSources>;
  /** Each is compiled when a workload first needs it. */
  readonly passes: Map<PassSource, Promise<Pass>>;
}

/** How many sets of shaders are kept, so that scenes with different shapes of their own can take turns. */
const KEPT = 16;

/** Kernel number 0 is the constant leaf's. */
const MAX_KERNELS = 2 ** KERNEL_BITS - 1;

/** A formula weighs 1 for each 50 steps or part of that. Past this much in distinct structures, they are interpreted. */
const MOST_COMPILED_WEIGHT = 32;

const weightOf = (kernels: readonly Primitive[]) =>
  kernels.reduce((sum, kernel) => sum + ((kernel.type === 'formula' && kernel.weight) || 0), 0);

/** WGSL clears the waiting pictures at every pixel, so a shader has room for the least of these that will do. */
const ROOM_FOR_PICTURES = [2, 6, MAX_PICTURES];

const roomFor = ({ nesting }: SceneNode) =>
  nesting.depth === 0 ? 0 : Math.min(...ROOM_FOR_PICTURES.filter((room) => room >= nesting.pictures));

const loadEmitter = async (kernels: readonly Primitive[], { codes }: Painting) =>
  codes.length > 0 || kernels.some(isRunTime) ? import('@isofield/wgsl/internal/custom') : undefined;

/**
 * Compiles shaders for every built-in kernel and paint step seen so far, so that only a new kind needs new ones. Users' own shapes
 * and formulas have no end, as each edit makes another, so shaders hold only those of the scene that they are for.
 */
export class PipelineCache {
  readonly #builtIn: Primitive[] = [];
  readonly #steps = new Set<StepName>();
  #pictures = 0;
  #blur: Promise<GPUComputePipeline[]> | undefined;
  #atlases: Promise<CreateAtlas> | undefined;
  /** The most recently used comes first. */
  #entries: Entry[] = [];
  readonly #passes = new Map<string, { code: string; ready: Promise<Pass> }>();

  constructor(private readonly device: GPUDevice) {}

  /** `withSpares` also starts the passes of other workloads, for later frames and edits, and does not wait for them. */
  async start(
    scene: SceneNode,
    picture: PictureFormat,
    workload: Workload,
    withSpares = false,
  ): Promise<Compiling> {
    let needed = this.learn(scene);
    if (weightOf(needed) > MOST_COMPILED_WEIGHT) {
      const { withInterpreter } = await import('../tapes/interpreter.ts');
      needed = withInterpreter(
        needed,
        this.#entries.flatMap(({ kernels }) => kernels),
      );
    }
    const customs = needed.filter(isRunTime);
    // Values are sampled with no paint.
    const isPainted = picture !== 'r32float';
    const steps = isPainted ? [...stepKindsOf(scene)] : [];
    const readsTaps = tappedRoots(scene).length > 0;
    const { codes, quads } = isPainted ? slotDemandsOf(scene) : { codes: [], quads: 0 };
    const fits = (entry: Entry) =>
      entry.picture === picture &&
      entry.readsTaps === readsTaps &&
      (!isPainted || entry.pictures >= roomFor(scene)) &&
      entry.quads >= quads &&
      entry.codes.length === codes.length &&
      codes.every((code) => entry.codes.includes(code)) &&
      steps.every((kind) => entry.steps.has(kind)) &&
      needed.every((definition) => entry.kernels.includes(definition)) &&
      entry.kernels.filter(isRunTime).length === customs.length;
    // Kernels and steps are only ever added, so the least of each is the leanest shader.
    const [leanest] = this.#entries
      .filter(fits)
      .sort(
        (a, b) =>
          a.steps.size - b.steps.size || a.pictures - b.pictures || a.kernels.length - b.kernels.length,
      );
    const painting = {
      readsTaps,
      steps: new Set(isPainted ? this.#steps : []),
      pictures: isPainted ? this.#pictures : 0,
      codes,
      quads,
    };
    const entry = leanest ?? this.#createEntry([...this.#builtIn, ...customs], picture, painting);
    this.#entries = [entry, ...this.#entries.filter((other) => other !== entry)].slice(0, KEPT);
    // Shaders with a scene's own code in them serve few other scenes, so the costliest spare pass is left out.
    const spares = { isBinned: true, isDeep: customs.length + codes.length === 0 };
    const sources = await entry.sources;
    const wanted = sourcesFor(sources, workload, withSpares || workload.isBinned);
    const passes: Passes = {};
    const ready = this.#ready(entry, passes, wanted, readsBlurs(new Set(steps)));
    // A spare that fails says so when a scene needs it.
    if (withSpares) this.#fill(entry, passes, sourcesFor(sources, spares, true)).catch(() => {});
    return { kernels: entry.kernels, codes: entry.codes, ready };
  }

  /** Adds a scene's built-in kernels and steps to those that the next shaders will hold, and returns all of its kernels. */
  learn(scene: SceneNode): Primitive[] {
    const needed = [...kernelsOf(scene)];
    const added = needed.filter(
      (definition) => !isRunTime(definition) && !this.#builtIn.includes(definition),
    );
    // An unknown kind throws here, before it can spoil the shaders of every later scene.
    if (added.length > 0) kernelChunks(added);
    this.#builtIn.push(...added);
    for (const kind of stepKindsOf(scene)) this.#steps.add(kind);
    this.#pictures = Math.max(this.#pictures, roomFor(scene));
    return needed;
  }

  #createEntry(kernels: readonly Primitive[], picture: PictureFormat, painting: Painting): Entry {
    if (kernels.length > MAX_KERNELS) {
      throw new RangeError(
        `${kernels.length} kinds of shape and operator are past the renderer's limit of ${MAX_KERNELS}`,
      );
    }
    const sources = loadEmitter(kernels, painting).then((emitter) =>
      passSources(kernels, picture, painting, emitter),
    );
    return { ...painting, picture, kernels, sources, passes: new Map() };
  }

  async #ready(entry: Entry, passes: Passes, sources: Sources, blurs: boolean): Promise<Pipelines> {
    const { kernels, codes, picture, steps } = entry;
    const [, blur, createAtlas] = await Promise.all([
      this.#fill(entry, passes, sources),
      blurs ? this.#blurPasses() : [],
      readsImages(steps) ? this.#prepareAtlases() : undefined,
    ]);
    return { kernels, codes, picture, blur, createAtlas, passes };
  }

  /** Puts each pass into `passes` when it has compiled. */
  async #fill(entry: Entry, passes: Passes, sources: Sources): Promise<void> {
    const compiling = Object.entries(sources).map(async ([name, source]) => {
      const ready = entry.passes.get(source) ?? this.#pass(source);
      entry.passes.set(source, ready);
      passes[name as PassName] = await ready;
    });
    await Promise.all(compiling);
  }

  async #prepareAtlases(): Promise<CreateAtlas> {
    const { prepareAtlases } = await import('../textures/atlas.ts');
    this.#atlases ??= prepareAtlases(this.device);
    return this.#atlases;
  }

  #blurPasses(): Promise<GPUComputePipeline[]> {
    const { device } = this;
    this.#blur ??= compileWatched(device, 'the blur passes', () => {
      const module = device.createShaderModule({ label: 'isofield blur', code: blurSource() });
      return Promise.all(
        BLUR_PASSES.map((entryPoint) =>
          device.createComputePipelineAsync({ layout: 'auto', compute: { module, entryPoint } }),
        ),
      );
    });
    return this.#blur;
  }

  #pass(source: PassSource): Promise<Pass> {
    const key = `${source.label} ${source.picture}`;
    const known = this.#passes.get(key);
    const code = source.code();
    if (known?.code === code) return known.ready;
    const ready = compileWatched(this.device, `the ${source.label} pass`, () => this.#compile(source, code));
    this.#passes.set(key, { code, ready });
    return ready;
  }

  async #compile({ label, bindings, picture }: PassSource, code: string): Promise<Pass> {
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
