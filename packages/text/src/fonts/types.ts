/** One way in which a variable font varies, such as its weight. */
export interface FontAxis {
  /** Its name for people, such as "Weight". */
  readonly name: string;
  /** The lowest setting. */
  readonly min: number;
  /** The setting that text has unless it is given `axes`. */
  readonly default: number;
  /** The highest setting. */
  readonly max: number;
}

/** A typeface. Made by `loadFont`. Its measures are in ems, so multiply them by a text's `size`. */
export interface Font {
  /** Tells it from an object of icons. */
  readonly type: 'font';
  /** Such as "Inter". */
  readonly family: string;
  /** Such as "Bold Italic". */
  readonly style: string;
  /** How far a line reaches above its baseline. */
  readonly ascent: number;
  /** How far a line reaches below its baseline. */
  readonly descent: number;
  /** From one baseline to the next, as the font's designer set it. */
  readonly lineHeight: number;
  /** A variable font's axes by their tags, such as `wght`. */
  readonly axes: Readonly<Record<string, FontAxis>>;
  /** Whether the font can set a string with no fallback. Spaces and newlines need no glyph. */
  has(characters: string): boolean;
  /** Sets one line as path data, one em high. This is how `fromSVG` uses a font. */
  shape(string: string, options?: ShapeLineOptions): ShapedLine;
}

/** What a font's `shape` takes. */
export interface ShapeLineOptions {
  /** Fonts for the characters that this one lacks. */
  readonly fallbacks?: readonly Font[];
  /** A variable font's axes by their tags. */
  readonly axes?: Readonly<Record<string, number>>;
  /** More room between letters, in ems. Default 0. */
  readonly letterSpacing?: number;
}

/** A line whose pen starts at the origin. Lengths are in ems. */
export interface ShapedLine {
  /** Each one's SVG path data, and where its origin goes. Spaces are left out. */
  readonly glyphs: readonly { readonly path: string; readonly x: number; readonly y: number }[];
  /** How far it moves the pen. */
  readonly width: number;
  /** The characters that no font has, which are drawn as a placeholder. */
  readonly missing: readonly string[];
}

/** A font, or a list in which each stands in for what those before it lack. */
export type Fonts = Font | readonly Font[];
