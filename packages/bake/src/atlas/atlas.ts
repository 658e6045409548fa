import type { TextureType } from '../textures/measure.ts';
import type { DistanceTexture } from '../textures/texture.ts';

/** Where a glyph's picture is, in whole texels, with y down. */
export interface AtlasTile {
  /** Its top left in the texture. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Where its top left is drawn, from the pen on the baseline. */
  readonly left: number;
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
  readonly first: number;
  readonly second: number;
  readonly amount: number;
}

/** The measures of a line, in ems. */
export interface AtlasMetrics {
  /** Above the baseline. */
  readonly ascent: number;
  /** Below the baseline. */
  readonly descent: number;
  readonly lineHeight: number;
  /** From the baseline down to the underline. */
  readonly underlineOffset: number;
  readonly underlineThickness: number;
}

/** Many glyphs in one texture, and how to set them. Made by `bakeAtlas`. */
export interface Atlas {
  readonly type: TextureType;
  readonly texture: DistanceTexture<8>;
  /** Texels to the em. */
  readonly size: number;
  readonly family: string;
  readonly metrics: AtlasMetrics;
  readonly glyphs: readonly AtlasGlyph[];
  readonly kerning: readonly KerningPair[];
  /** The characters that were asked for and that the font lacks. They are not among the glyphs. */
  readonly missing: readonly string[];
}
