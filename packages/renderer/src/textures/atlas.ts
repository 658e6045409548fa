// All of a scene's images stand in one array texture, so any number of them, of any sizes, take one binding and the
// same shader. Only a scene that has an image loads this code.
import type { Params } from '@isofield/field';
import type { RGBAImage } from '@isofield/scene';
import {
  describeImage,
  imageKey,
  type PaintImage,
  type PresentImage,
  presentImage,
} from '@isofield/scene/internal/textures';
import type { ErrorWatch } from '../error-watch.ts';
import { ATLAS_SIDE } from '../shaders/layouts.ts';
import { compileLoader, Loader, type LoaderPipelines } from './loader.ts';
import { rowsFor, writeRows } from './rows.ts';
import { checkLoadable, isLoadedOnCpu } from './sources.ts';

/** An image's place, and what has been loaded there. */
interface Slot {
  readonly row: number;
  readonly width: number;
  readonly height: number;
  loaded?: PresentImage;
  /** Kept only for an image that changes, since it takes as much memory again. */
  loader?: Loader;
}

export type CreateAtlas = (watch: ErrorWatch) => Atlas;

export async function prepareAtlases(device: GPUDevice): Promise<CreateAtlas> {
  const pipelines = await compileLoader(device);
  return (watch) => new Atlas(device, pipelines, watch);
}

export class Atlas {
  #made?: { texture: GPUTexture; view: GPUTextureView; rows: number };
  /** The first row that no image has had. */
  #end = 0;
  readonly #slots = new Map<unknown, Slot>();

  constructor(
    private readonly device: GPUDevice,
    private readonly pipelines: LoaderPipelines,
    private readonly watch: ErrorWatch,
  ) {}

  /** As of the last update. */
  get view(): GPUTextureView {
    return this.#made?.view as GPUTextureView;
  }

  /** What a shader needs to find an image: its first row, its width and its height. */
  recordOf(image: PaintImage): number[] {
    const { row, width, height } = this.#slots.get(imageKey(image)) as Slot;
    return [row, width, height];
  }

  /** Holds these images and no others, and loads those that may have changed. */
  update(encoder: GPUCommandEncoder, images: readonly PaintImage[], params: Params | undefined): void {
    const wanted = this.#present(images, params);
    for (const [key, { width, height, loader }] of this.#slots) {
      if (wanted.get(key)?.width === width && wanted.get(key)?.height === height) continue;
      loader?.destroy();
      this.#slots.delete(key);
    }
    if (!this.#place(wanted)) {
      // A new atlas holds no last picture for a source that has none just now.
      this.destroy();
      this.#make([...wanted.values()].reduce((sum, present) => sum + rowsFor(present), 0));
      this.update(encoder, images, params);
      return;
    }
    for (const [key, present] of wanted) {
      const slot = this.#slots.get(key) as Slot;
      if (slot.loaded !== present) this.#load(encoder, slot, present);
    }
  }

  destroy(): void {
    for (const { loader } of this.#slots.values()) loader?.destroy();
    this.#slots.clear();
    this.#made?.texture.destroy();
    this.#made = undefined;
    this.#end = 0;
  }

  #present(images: readonly PaintImage[], params: Params | undefined): Map<unknown, PresentImage> {
    return new Map(
      images.map((image) => {
        const last = this.#slots.get(imageKey(image))?.loaded;
        const present = presentImage(image, params, last);
        if (present !== last) checkLoadable(this.device, describeImage(image), present);
        return [imageKey(image), present];
      }),
    );
  }

  /** Gives each new image a slot. False if the atlas is too small for that, or far too large. */
  #place(wanted: ReadonlyMap<unknown, PresentImage>): boolean {
    let used = 0;
    for (const [key, present] of wanted) {
      const rows = rowsFor(present);
      used += rows;
      if (this.#slots.has(key)) continue;
      this.#slots.set(key, { row: this.#end, width: present.width, height: present.height });
      this.#end += rows;
    }
    return this.#made !== undefined && this.#end <= this.#made.rows && this.#made.rows <= 4 * roomFor(used);
  }

  #make(needed: number): void {
    const most = ATLAS_SIDE * Math.min(this.device.limits.maxTextureArrayLayers, MOST_LAYERS);
    if (needed > most) {
      throw new RangeError(
        `The scene's images have ${needed * ATLAS_SIDE} texels with their mipmaps, which is past the limit of ${most * ATLAS_SIDE}`,
      );
    }
    const rows = Math.min(roomFor(needed), most);
    const size = [ATLAS_SIDE, Math.min(rows, ATLAS_SIDE), Math.ceil(rows / ATLAS_SIDE)];
    const usage =
      GPUTextureUsage.COPY_DST | GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.TEXTURE_BINDING;
    this.#made = this.watch.run(
      `make a texture of ${4 * rows * ATLAS_SIDE} bytes for the scene's images`,
      () => {
        const texture = this.device.createTexture({
          label: 'isofield images',
          size,
          format: 'rgba8unorm',
          usage,
        });
        return { texture, view: texture.createView({ dimension: '2d-array' }), rows: size[1] * size[2] };
      },
    );
  }

  #load(encoder: GPUCommandEncoder, slot: Slot, present: PresentImage): void {
    const { device } = this;
    const borrowed = present.kind === 'gpu' ? present.source : undefined;
    if (slot.loader?.borrowed !== borrowed) {
      slot.loader?.destroy();
      slot.loader = undefined;
    }
    if (isLoadedOnCpu(device, present))
      writeRows(device, this.#made?.texture as GPUTexture, slot.row, present.source as RGBAImage);
    else {
      slot.loader ??= this.watch.run(
        `load an image of ${present.width} × ${present.height}`,
        () => new Loader(device, this.pipelines, present, this.view, slot.row),
      );
      if (borrowed) slot.loader.encode(encoder);
      else slot.loader.send(present);
      if (!borrowed && !slot.loaded) {
        slot.loader.destroy();
        slot.loader = undefined;
      }
    }
    slot.loaded = present;
  }
}

/** With more, a u32 could not count the texels. */
const MOST_LAYERS = 1024;

/** With room to grow, so that a scene that gains a small image keeps its atlas. */
const roomFor = (rows: number) => Math.ceil(1.1 * rows) + 16;
