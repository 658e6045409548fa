import type { TextureType } from '../textures/measure.ts';
import type { DistanceTexture } from '../textures/texture.ts';

/** Where a glyph's picture is, in whole texels, with y down. */
export interface AtlasTile {
  /** Which of the atlas's pages it is on, from 0. */
  readonly page: number;
  /** Its left edge on that page. */
  readonly x: number;
  /** Its top edge on that page. */
  readonly y: number;
  /** Its width, with the margin that the range needs. */
  readonly width: number;
  /** Its height, with that margin too. */
  readonly height: number;
  /** How far right of the pen its left edge is drawn. */
  readonly left: number;
  /** How far below the baseline its top edge is drawn. Mostly negative. */
  readonly top: number;
}

/** A character or an icon. */
export interface AtlasGlyph {
  /** Icons are numbered from U+E000, in the order in which they were given. */
  readonly codePoint: number;
  /** An icon's name. */
  readonly name?: string;
  /** How far it moves the pen, in ems. */
  readonly advance: number;
  /** A blank glyph, such as a space, has none. */
  readonly tile?: AtlasTile;
}

/** What is added to the advance, in ems, where the code point `second` follows `first`. */
export interface KerningPair {
  /** The code point on the left. */
  readonly first: number;
  /** The code point that follows it. */
  readonly second: number;
  /** In ems. Negative draws the two together. */
  readonly amount: number;
}

/** The measures of a line, in ems. */
export interface AtlasMetrics {
  /** Above the baseline. */
  readonly ascent: number;
  /** Below the baseline. */
  readonly descent: number;
  /** From one baseline to the next. */
  readonly lineHeight: number;
  /** From the baseline down to the underline. */
  readonly underlineOffset: number;
  /** The underline's full thickness. */
  readonly underlineThickness: number;
}

/** Many glyphs in one texture or a few, and how to set them. Made by `bakeAtlas`. */
export interface Atlas {
  /** What the pages' channels hold. */
  readonly type: TextureType;
  /** The first page of tiles, and for most atlases the only one. */
  readonly texture: DistanceTexture<8>;
  /** Pages 1 and on, for what did not fit. They have the same size and range. */
  readonly furtherPages: readonly DistanceTexture<8>[];
  /** Texels to the em. */
  readonly size: number;
  /** The name that BMFont files go by. */
  readonly family: string;
  /** How lines are spaced and underlined. */
  readonly metrics: AtlasMetrics;
  /** One for each character or icon that was baked. */
  readonly glyphs: readonly AtlasGlyph[];
  /** The pairs that are set closer or further apart than their advances say. */
  readonly kerning: readonly KerningPair[];
  /** The characters that were asked for and that no font has. They are not among the glyphs. */
  readonly missing: readonly string[];
}
