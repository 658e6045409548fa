/// <reference types="@webgpu/types" preserve="true" />
import { checkNames, reject } from '@isofield/field/internal/checks';
import {
  type Drawing,
  type Grid,
  isTexture,
  layer,
  type RGBAImage,
  silhouette,
  type Viewport,
} from '@isofield/scene';
import { checkSceneParams, checkViewport, type SceneNode, toScene } from '@isofield/scene/internal/drawings';
import { withBytesCopied } from '@isofield/scene/internal/textures';
import { createDrawable, type Drawable } from './drawable.ts';
import { compileWatched } from './error-watch.ts';
import { type Output, Painter } from './frame/painter.ts';
import { workloadOf } from './frame/plan.ts';
import { loadSource } from './frame/source.ts';
import { DEFAULT_TUNING, type Tuning } from './frame/tuning.ts';
import { readPixels } from './readback.ts';
import { PipelineCache } from './shaders/pipelines.ts';
import { compileComposite, type PrepareOptions, toTarget } from './target.ts';

/** What {@link createRenderer} takes. */
export interface CreateRendererOptions {
  /** Your device. Default limits are enough. */
  readonly device: GPUDevice;
}

/** Draws on one device, and keeps the shaders that it has compiled. */
export interface Renderer {
  /** Readies a scene for drawing in your own passes. */
  prepare(drawing: Drawing, target: PrepareOptions): Promise<Drawable>;
  /** Draws a scene and reads its pixels back. */
  toImage(drawing: Drawing, viewport: Viewport): Promise<RGBAImage>;
  /** Reads back a field's value at each pixel's centre. Of a scene, it samples the silhouette. */
  sample(drawing: Drawing, viewport: Viewport): Promise<Grid>;
  /** Destroys every drawable that the renderer prepared. The device stays yours. */
  destroy(): void;
}

/** Makes a renderer on your own device: in a page, a worker, or Node with Dawn. */
export async function createRenderer(options: CreateRendererOptions): Promise<Renderer> {
  checkNames('createRenderer', options, ['device']);
  if (!options.device?.queue) reject('createRenderer: device', 'a GPUDevice', options.device);
  return createTunedRenderer(options.device, {});
}

/** A renderer that cuts frames into tiles in some other way. */
export function createTunedRenderer(
  device: GPUDevice,
  changes: Partial<Tuning>,
  pipelines = new PipelineCache(device),
): Renderer {
  const tuning = { ...DEFAULT_TUNING, ...changes };
  const composites = new Map<string, Promise<GPURenderPipeline>>();
  const drawables = new Set<Drawable>();
  let isDestroyed = false;

  function checkAlive(): void {
    if (isDestroyed) throw new Error('This renderer has been destroyed');
  }

  async function prepare(drawing: Drawing, options: PrepareOptions): Promise<Drawable> {
    checkAlive();
    const target = toTarget(options);
    const key = JSON.stringify(target);
    const compiling =
      composites.get(key) ??
      compileWatched(device, 'the composite pass', () => compileComposite(device, target));
    composites.set(key, compiling);
    const drawable: Drawable = createDrawable({
      device,
      pipelines,
      target,
      compilingComposite: compiling,
      painter: new Painter(device, tuning),
      onDestroy: () => drawables.delete(drawable),
    });
    await drawable.setScene(drawing);
    checkAlive();
    drawables.add(drawable);
    return drawable;
  }

  async function read(
    scene: SceneNode,
    format: 'rgba8unorm' | 'r32float',
    viewport: Viewport,
    output: Output,
  ) {
    checkAlive();
    checkViewport(viewport);
    checkSceneParams(scene, viewport.params);
    // The caller may change its viewport while shaders compile.
    const values = Object.entries(viewport.params ?? {}).map(([name, value]) => [
      name,
      isTexture(scene.params.get(name)) ? withBytesCopied(value) : structuredClone(value),
    ]);
    const fixed = {
      ...viewport,
      bounds: structuredClone(viewport.bounds),
      params: Object.fromEntries(values),
    };
    const painter = new Painter(device, tuning);
    try {
      const compiling = await pipelines.start(scene, format, workloadOf(scene, tuning.unbinnedLeaves));
      painter.setSource(await loadSource(scene, compiling));
      return await readPixels(device, painter, format, fixed, output);
    } finally {
      painter.destroy();
    }
  }

  return {
    prepare,
    async toImage(drawing, viewport) {
      const { width, height } = viewport ?? {};
      const pixels = await read(toScene(drawing), 'rgba8unorm', viewport, { straightAlpha: true });
      return { data: new Uint8ClampedArray(pixels), width, height };
    },
    async sample(drawing, viewport) {
      const { width, height } = viewport ?? {};
      const everywhere = toScene(layer(silhouette(drawing), { fill: { type: 'distance' } }));
      const pixels = await read(everywhere, 'r32float', viewport, { tolerance: 0 });
      return { data: new Float32Array(pixels), width, height };
    },
    destroy() {
      isDestroyed = true;
      for (const drawable of drawables) drawable.destroy();
    },
  };
}
