import potpack from 'potpack';
import type { AtlasTile } from './atlas.ts';
import type { Figure } from './source.ts';

/** The longest side of an atlas, which is WebGPU's default limit for a texture. */
const MAX_ATLAS_SIDE = 8192;

/** Empty texels between tiles, so that filtering never mixes two. */
export const SPACING = 1;

/** A tile with its spacing, as potpack takes and places it. */
interface Slot {
  readonly left: number;
  readonly top: number;
  readonly w: number;
  readonly h: number;
  x: number;
  y: number;
}

/** Gives each figure a place in one texture. */
export class Packing {
  readonly #slots = new Map<Figure, Slot>();
  /** How many texels its tiles have. */
  area = 0;

  constructor(private readonly range: number) {}

  /** A tile keeps to the texel grid through the pen, so that its offsets are whole. */
  add(figure: Figure): void {
    if (this.#slots.has(figure)) return;
    const [minX, minY, maxX, maxY] = figure.bounds;
    const margin = this.range / 2;
    const [left, top] = [Math.floor(minX - margin), Math.floor(minY - margin)];
    const [w, h] = [Math.ceil(maxX + margin) - left + SPACING, Math.ceil(maxY + margin) - top + SPACING];
    this.#slots.set(figure, { left, top, w, h, x: 0, y: 0 });
    this.area += w * h;
    if (this.area > MAX_ATLAS_SIDE ** 2) throw tooLarge();
  }

  /** Places all tiles. Sides are multiples of 4, which block compression and WebGL's unpacking of rows both want. */
  pack(powerOfTwo: boolean): { width: number; height: number; tiles: Map<Figure, AtlasTile> } {
    const used = potpack([...this.#slots.values()]);
    const [width, height] = [used.w, used.h]
      .map((side) => Math.max(4 * Math.ceil(side / 4), 4))
      .map((side) => (powerOfTwo ? 2 ** Math.ceil(Math.log2(side)) : side));
    if (Math.max(width, height) > MAX_ATLAS_SIDE) throw tooLarge();
    const tiles = new Map<Figure, AtlasTile>();
    for (const [figure, { x, y, w, h, left, top }] of this.#slots)
      tiles.set(figure, { x, y, width: w - SPACING, height: h - SPACING, left, top });
    return { width, height, tiles };
  }
}

function tooLarge(): RangeError {
  return new RangeError(
    `bakeAtlas: the glyphs need more than the limit of ${MAX_ATLAS_SIDE} × ${MAX_ATLAS_SIDE} texels. Lower the size or the range, or bake fewer at a time`,
  );
}
