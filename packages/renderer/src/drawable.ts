import type { Drawing, Viewport } from '@isofield/scene';
import { toScene } from '@isofield/scene/internal/drawings';
import { type Painter, topLevel } from './frame/painter.ts';
import { MOST_UNBINNED_LEAVES, workloadOf } from './frame/plan.ts';
import { loadSource } from './frame/source.ts';
import type { PipelineCache } from './shaders/pipelines.ts';
import type { Target } from './target.ts';

/**
 * A scene that is ready to draw on your device. It holds one picture, so give it one viewport for each submit;
 * for two views, prepare two drawables.
 */
export interface Drawable {
  /** Computes the picture. Call it before you begin the pass that draws it. */
  update(encoder: GPUCommandEncoder, viewport: Viewport): void;
  /** Lays the picture over the pass's viewport, with premultiplied alpha. Sets the pipeline and bind group 0. */
  draw(pass: GPURenderPassEncoder | GPURenderBundleEncoder): void;
  /**
   * Replaces a texture's contents with the premultiplied picture, in place of `update` and `draw`.
   * Fastest for an `rgba8unorm` texture with `STORAGE_BINDING`, which needs no render pass.
   */
  drawTo(encoder: GPUCommandEncoder, texture: GPUTexture, viewport: Viewport): void;
  /**
   * Rejects if the device could not make the buffers and textures for an `update` or `drawTo` so far. If you don't
   * ask, a later one of those throws that failure. The call after it tries again.
   */
  confirm(): Promise<void>;
  /** Changes the scene. It compiles shaders only for a kind of shape, operator or effect that the renderer hasn't met. */
  setScene(drawing: Drawing): Promise<void>;
  /** Frees the drawable's buffers and textures. */
  destroy(): void;
}

/** What a drawable borrows from its renderer. */
export interface DrawableParts {
  readonly device: GPUDevice;
  readonly pipelines: PipelineCache;
  readonly painter: Painter;
  readonly target: Target;
  /** It compiles beside the first scene's passes. */
  readonly compilingComposite: Promise<GPURenderPipeline>;
  readonly onDestroy: () => void;
}

/** Makes a drawable, which has no scene until its first `setScene` resolves. */
export function createDrawable({
  device,
  pipelines,
  painter,
  target,
  compilingComposite,
  onDestroy,
}: DrawableParts): Drawable {
  let picture: { texture: GPUTexture; group: GPUBindGroup } | undefined;
  let composite: GPURenderPipeline;
  let latestCall = 0;
  let isDestroyed = false;

  painter.onDiscard = () => {
    picture?.texture.destroy();
    picture = undefined;
  };

  function pictureFor({ width, height }: Viewport): GPUTexture {
    if (picture?.texture.width !== width || picture.texture.height !== height) {
      picture?.texture.destroy();
      picture = painter.watch.run(`make a picture of ${width} × ${height}`, () => {
        const usage = GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.TEXTURE_BINDING;
        const size = [width, height];
        const texture = device.createTexture({ label: 'isofield', size, format: target.picture, usage });
        const entries = [{ binding: 0, resource: texture.createView() }];
        return {
          texture,
          group: device.createBindGroup({ layout: composite.getBindGroupLayout(0), entries }),
        };
      });
    }
    return picture.texture;
  }

  function update(encoder: GPUCommandEncoder, viewport: Viewport): void {
    painter.check(viewport);
    painter.encode(encoder, pictureFor(viewport), viewport);
  }

  function draw(pass: GPURenderPassEncoder | GPURenderBundleEncoder): void {
    if (isDestroyed) throw new Error('This drawable has been destroyed');
    if (!picture) throw new Error('draw: call update first, before the pass begins');
    pass.setPipeline(composite);
    pass.setBindGroup(0, picture.group);
    pass.draw(3);
  }

  function drawTo(encoder: GPUCommandEncoder, texture: GPUTexture, viewport: Viewport): void {
    if (texture.format !== target.format || target.sampleCount > 1 || target.depthFormat) {
      throw new TypeError(
        `drawTo: prepare the drawable with { format: "${texture.format}" } and no other attachment`,
      );
    }
    if (texture.width !== viewport?.width || texture.height !== viewport.height) {
      throw new RangeError(
        `drawTo: the viewport must have the texture's size, ${texture.width} × ${texture.height}`,
      );
    }
    const isDirect = texture.format === target.picture && target.colorSpace === 'srgb';
    if (isDirect && texture.usage & GPUTextureUsage.STORAGE_BINDING) {
      painter.check(viewport);
      painter.encode(encoder, texture, viewport);
      return;
    }
    update(encoder, viewport);
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: topLevel(texture), loadOp: 'clear', storeOp: 'store' }],
    });
    draw(pass);
    pass.end();
  }

  async function setScene(drawing: Drawing): Promise<void> {
    if (isDestroyed) throw new Error('This drawable has been destroyed');
    const scene = toScene(drawing);
    const call = ++latestCall;
    const isWanted = () => call === latestCall && !isDestroyed;
    async function load() {
      const compiling = await pipelines.start(
        scene,
        target.picture,
        workloadOf(scene, MOST_UNBINNED_LEAVES),
        true,
      );
      if (isWanted()) return loadSource(scene, compiling);
      // A scene that a later one has replaced needs no program.
      await compiling.ready;
      return undefined;
    }
    const [source, compiled] = await Promise.all([load(), compilingComposite]);
    composite = compiled;
    if (source && isWanted()) painter.setSource(source);
  }

  function destroy(): void {
    isDestroyed = true;
    painter.destroy();
    onDestroy();
  }

  return { update, draw, drawTo, confirm: () => painter.watch.confirm(), setScene, destroy };
}
