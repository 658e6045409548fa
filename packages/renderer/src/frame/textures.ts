import type { Params } from '@isofield/field';
import type { SceneNode } from '@isofield/scene/internal/drawings';
import { imagesOf, type PaintImage } from '@isofield/scene/internal/textures';
import type { ErrorWatch } from '../error-watch.ts';
import type { Pipelines } from '../shaders/pipelines.ts';
import type { Atlas } from '../textures/atlas.ts';

/** The images of a painter's scene, which the painters that draw parts of it share. */
export class SharedTextures {
  /** Absent unless the shaders read images. */
  atlas: Atlas | undefined;
  #listed?: { scene: SceneNode; images: PaintImage[] };

  constructor(private readonly watch: ErrorWatch) {}

  /** Only the painter of the whole scene calls this, before any other draws. */
  update(encoder: GPUCommandEncoder, scene: SceneNode, { createAtlas }: Pipelines, params?: Params): void {
    if (!createAtlas) {
      this.destroy();
      return;
    }
    if (this.#listed?.scene !== scene) this.#listed = { scene, images: imagesOf(scene) };
    this.atlas ??= createAtlas(this.watch);
    this.atlas.update(encoder, this.#listed.images, params);
  }

  destroy(): void {
    this.atlas?.destroy();
    this.atlas = this.#listed = undefined;
  }
}
