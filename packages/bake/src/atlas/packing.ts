// Lays out an atlas. Each glyph or icon is a tile. They are packed onto one page if they fit, and otherwise set in
// rows on as many pages as it takes.
import potpack from 'potpack';
import type { AtlasTile } from './atlas.ts';
import type { Figure } from './source.ts';

/** The longest side of a page, which is WebGPU's default limit for a texture. */
export const MAX_PAGE_SIZE = 8192;

/** BMFont's readers keep a page's number in a byte. */
const MAX_PAGES = 256;

/** On all pages together. As an MTSDF, that is a gigabyte. */
const MAX_TEXELS = 4 * MAX_PAGE_SIZE ** 2;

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
  page: number;
}

/** The size and number of an atlas's pages, and where each figure goes. */
export interface Packed {
  readonly width: number;
  readonly height: number;
  readonly pageCount: number;
  readonly tiles: ReadonlyMap<Figure, AtlasTile>;
}

/** Gives each figure a place on a page. */
export class Packing {
  readonly #slots = new Map<Figure, Slot>();
  /** How many texels its tiles have. */
  area = 0;

  constructor(
    private readonly range: number,
    private readonly pageSize: number,
  ) {}

  /** A tile keeps to the texel grid through the pen, so that its offsets are whole. */
  add(figure: Figure): void {
    if (this.#slots.has(figure)) return;
    const [minX, minY, maxX, maxY] = figure.bounds;
    const margin = this.range / 2;
    const [left, top] = [Math.floor(minX - margin), Math.floor(minY - margin)];
    const [w, h] = [Math.ceil(maxX + margin) - left + SPACING, Math.ceil(maxY + margin) - top + SPACING];
    if (Math.max(w, h) > this.pageSize)
      throw new RangeError(
        `bakeAtlas: a glyph needs ${w} × ${h} texels, and a page has ${this.pageSize} × ${this.pageSize}. Lower the size or the range, or use larger pages`,
      );
    this.#slots.set(figure, { left, top, w, h, x: 0, y: 0, page: 0 });
    this.area += w * h;
    if (this.area > MAX_TEXELS) throw tooLarge();
  }

  /** Places all tiles. Sides are multiples of 4, which block compression and WebGL's unpacking of rows both want. */
  pack(powerOfTwo: boolean): Packed {
    const slots = [...this.#slots.values()];
    const square = potpack(slots);
    const used =
      Math.max(square.w, square.h) > this.pageSize
        ? shelve(slots, this.pageSize)
        : { ...square, pageCount: 1 };
    const [width, height] = [used.w, used.h]
      .map((side) => Math.max(4 * Math.ceil(side / 4), 4))
      .map((side) => (powerOfTwo ? 2 ** Math.ceil(Math.log2(side)) : side));
    const { pageCount } = used;
    if (pageCount > MAX_PAGES)
      throw new RangeError(
        `bakeAtlas: ${pageCount} pages are past the limit of ${MAX_PAGES}. Use larger pages`,
      );
    if (pageCount * width * height > MAX_TEXELS) throw tooLarge();
    const tiles = new Map<Figure, AtlasTile>();
    for (const [figure, { page, x, y, w, h, left, top }] of this.#slots)
      tiles.set(figure, { page, x, y, width: w - SPACING, height: h - SPACING, left, top });
    return { width, height, pageCount, tiles };
  }
}

/** Fills page after page with rows, tallest first. Glyphs are much alike in height, so little is wasted. */
function shelve(slots: readonly Slot[], side: number): { w: number; h: number; pageCount: number } {
  let [page, x, y, rowEnd, width, height] = [0, 0, 0, 0, 0, 0];
  for (const slot of slots.toSorted((a, b) => b.h - a.h)) {
    if (x + slot.w > side) [x, y] = [0, rowEnd];
    if (y + slot.h > side) [page, y, rowEnd] = [page + 1, 0, 0];
    Object.assign(slot, { page, x, y });
    x += slot.w;
    rowEnd = Math.max(rowEnd, y + slot.h);
    [width, height] = [Math.max(width, x), Math.max(height, rowEnd)];
  }
  return { w: width, h: height, pageCount: page + 1 };
}

function tooLarge(): RangeError {
  return new RangeError(
    `bakeAtlas: the glyphs need more than the limit of ${MAX_TEXELS} texels. Lower the size or the range, or bake fewer at a time`,
  );
}
