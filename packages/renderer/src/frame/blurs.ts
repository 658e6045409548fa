import type { Viewport } from '@isofield/scene';
import type { SceneNode } from '@isofield/scene/internal/drawings';
import { type Program, pack } from '@isofield/scene/internal/program';
import type { ErrorWatch } from '../error-watch.ts';
import { BLUR, BLUR_RUN, BLUR_WORKGROUP, UNIFORM_STRIDE } from '../shaders/layouts.ts';
import type { Pipelines } from '../shaders/pipelines.ts';
import { type LentPictures, type PicturePlan, planPictures } from './blur-plan.ts';
import type { Buffers } from './buffers.ts';
import { programOf, type Source } from './source.ts';

/** What a piece or a part of a scene is told of the whole. */
export interface Part {
  /** The viewport that this one is a piece of. */
  readonly whole: Viewport;
  readonly lent: LentPictures;
}

/** Draws the children of one blurred group, or what lies below some backdrops. */
export interface ChildPainter {
  setSource(source: Source): void;
  encode(encoder: GPUCommandEncoder, picture: GPUTexture, viewport: Viewport, output: Part): void;
  destroy(): void;
}

/** Textures are made in steps of this many pixels, so that a blur that moves or grows keeps them. */
const TEXTURE_STEP = 256;

/** Records the passes that fill the `blurs` buffer, ahead of the frame that reads it. */
export class Blurs {
  /** By the number of the drawing. Each is made when that first shows. */
  readonly #children: { painter: ChildPainter; scene?: SceneNode }[] = [];
  /** The children's picture, and two grids of cells. All blurs use them in turn. */
  readonly #textures: GPUTexture[] = [];

  constructor(
    private readonly device: GPUDevice,
    private readonly buffers: Buffers,
    private readonly watch: ErrorWatch,
    private readonly createPainter: () => ChildPainter,
  ) {}

  /** The program must be up to date with the viewport. */
  encode(
    encoder: GPUCommandEncoder,
    program: Program,
    pipelines: Pipelines,
    viewport: Viewport,
    { whole = viewport, lent }: Partial<Part>,
  ): void {
    if (program.blurs.length === 0) {
      this.destroy();
      return;
    }
    const maxSide = this.device.limits.maxTextureDimension2D;
    const { records, drawings, copies, words } = planPictures(program, viewport, whole, maxSide, lent);
    for (const { painter } of this.#children.splice(drawings.length).flat()) painter.destroy();
    const shown = drawings.filter((drawing) => drawing !== undefined);
    const plans = shown.flatMap(({ pictures }) => pictures);
    const buffer = this.buffers.reserve('blurs', words);
    this.buffers.write('blurs', 0, pack(BLUR, records));
    if (lent)
      for (const { from, to, cells } of copies)
        encoder.copyBufferToBuffer(lent.buffer, 4 * from, buffer, 4 * to, 4 * cells);
    if (shown.length === 0) return;
    this.buffers.upload('blur plans', pack(BLUR, plans, UNIFORM_STRIDE));
    const grids = plans.map(({ size }) => size);
    const textures = [
      this.#texture(
        0,
        pipelines.picture,
        shown.map(({ source }) => [source.width, source.height]),
      ),
      this.#texture(1, 'rgba16float', grids),
      this.#texture(2, 'rgba16float', grids),
    ];
    for (const [index, drawing] of drawings.entries()) {
      if (!drawing) continue;
      const part = { whole, lent: { ...drawing.backdrops, buffer: lent?.buffer ?? buffer } };
      this.#painterOf(index, drawing.scene, pipelines).encode(encoder, textures[0], drawing.source, part);
      for (const plan of drawing.pictures)
        this.#smooth(encoder, pipelines, textures, plans.indexOf(plan), plan);
    }
  }

  destroy(): void {
    for (const { painter } of this.#children.splice(0).flat()) painter.destroy();
    for (const texture of this.#textures.splice(0)) texture.destroy();
  }

  #painterOf(index: number, scene: SceneNode, pipelines: Pipelines): ChildPainter {
    this.#children[index] ??= { painter: this.createPainter() };
    const child = this.#children[index];
    if (child.scene !== scene)
      child.painter.setSource({ scene, pipelines, program: programOf(scene, pipelines) });
    child.scene = scene;
    return child.painter;
  }

  /** A texture that holds each of these sizes. */
  #texture(index: number, format: GPUTextureFormat, sizes: readonly (readonly number[])[]): GPUTexture {
    const [width, height] = [0, 1].map((axis) => Math.max(...sizes.map((size) => size[axis])));
    const kept = this.#textures[index];
    if (kept && kept.width >= width && kept.height >= height) return kept;
    const size = [Math.max(width, kept?.width ?? 0), Math.max(height, kept?.height ?? 0)].map((side) =>
      Math.min(Math.ceil(side / TEXTURE_STEP) * TEXTURE_STEP, this.device.limits.maxTextureDimension2D),
    );
    kept?.destroy();
    const usage = GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.TEXTURE_BINDING;
    this.#textures[index] = this.watch.run(`make a picture of ${size.join(' × ')} to blur`, () =>
      this.device.createTexture({ label: 'isofield blur', size, format, usage }),
    );
    return this.#textures[index];
  }

  /** Each pass reads what the last one wrote, and the last writes to the buffer. */
  #smooth(
    encoder: GPUCommandEncoder,
    { blur }: Pipelines,
    textures: readonly GPUTexture[],
    index: number,
    { size }: PicturePlan,
  ): void {
    const plan = {
      buffer: this.buffers.get('blur plans'),
      offset: 4 * UNIFORM_STRIDE * index,
      size: 4 * BLUR.words,
    };
    const pass = encoder.beginComputePass({ label: 'isofield blur' });
    for (const [step, pipeline] of blur.entries()) {
      const written = textures[step + 1];
      const entries = [
        { binding: 0, resource: plan },
        { binding: 1, resource: textures[step].createView() },
        written
          ? { binding: 2, resource: written.createView() }
          : { binding: 3, resource: { buffer: this.buffers.get('blurs') } },
      ];
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, this.device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
      // The second pass smooths along the first axis, and the third along the second.
      const [across, down] = size.map((cells, axis) =>
        Math.ceil(cells / BLUR_WORKGROUP / (step === axis + 1 ? BLUR_RUN : 1)),
      );
      pass.dispatchWorkgroups(across, down);
    }
    pass.end();
  }
}
