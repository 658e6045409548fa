import { CHANNELS, type TextureType } from '../textures/measure.ts';
import type { DistanceTexture } from '../textures/texture.ts';
import type { AtlasTile } from './atlas.ts';
import type { Packed } from './packing.ts';
import type { Figure } from './source.ts';
import type { TileJob } from './tile.ts';

/** Some tiles, and the jobs that bake them. */
export interface Batch {
  readonly tiles: readonly AtlasTile[];
  readonly jobs: readonly TileJob[];
}

/** An atlas's pages while they are being filled. It hands out tiles to bake, and takes their texels. */
export class Sheet {
  readonly pages: readonly DistanceTexture<8>[];
  readonly #waiting: [Figure, AtlasTile][];
  readonly #count: number;
  #placed = 0;

  constructor(
    { width, height, pageCount, tiles }: Packed,
    private readonly type: TextureType,
    private readonly range: number,
    private readonly onProgress?: (share: number) => void,
  ) {
    const channels = CHANNELS[type];
    this.pages = Array.from({ length: pageCount }, () => {
      const data = new Uint8Array(width * height * channels);
      return { data, width, height, channels, depth: 8, bounds: [0, 0, width, height], range };
    });
    this.#waiting = [...tiles].reverse();
    this.#count = tiles.size;
  }

  /** How many tiles have yet to be handed out. */
  get waiting(): number {
    return this.#waiting.length;
  }

  /** Takes up to `count` tiles. */
  next(count: number): Batch {
    const taken = this.#waiting.splice(-count);
    const { type, range } = this;
    return {
      tiles: taken.map(([, tile]) => tile),
      jobs: taken.map(([figure, { width, height, left, top }]) => ({
        shape: figure.shapeAt(left, top),
        type,
        width,
        height,
        range,
      })),
    };
  }

  place({ tiles }: Batch, baked: readonly Uint8Array[]): void {
    for (const [index, { page, x, y, width, height }] of tiles.entries()) {
      const { data, width: stride, channels } = this.pages[page];
      const length = width * channels;
      for (let row = 0; row < height; row++)
        data.set(
          baked[index].subarray(row * length, (row + 1) * length),
          ((y + row) * stride + x) * channels,
        );
    }
    this.#placed += tiles.length;
    this.onProgress?.(this.#placed / this.#count);
  }
}
