import type { Bounds, ColorValue, CutLayer } from '@isofield/field';
import type { Scene } from '@isofield/scene';

/** A font as `fromSVG` uses it. What `loadFont` of `@isofield/text` gives is one. Lengths are in ems. */
export interface SVGFont {
  /** Such as "Inter". */
  readonly family: string;
  /** Such as "Bold Italic". */
  readonly style: string;
  /** How far a line reaches above its baseline. */
  readonly ascent: number;
  /** How far a line reaches below its baseline. */
  readonly descent: number;
  /** A variable font's axes by their tags. */
  readonly axes: Readonly<Record<string, { readonly min: number; readonly max: number }>>;
  /** Sets one line, with its pen starting at the origin. */
  shape(
    string: string,
    options?: {
      fallbacks?: readonly SVGFont[];
      axes?: Readonly<Record<string, number>>;
      letterSpacing?: number;
    },
  ): {
    /** Each one's path data, without arcs, and where its origin goes. */
    readonly glyphs: readonly { readonly path: string; readonly x: number; readonly y: number }[];
    readonly width: number;
    /** The characters that no font has. */
    readonly missing: readonly string[];
  };
}

/** What `fromSVG` takes. Lengths are in the units of the file's viewBox. */
export interface FromSVGOptions {
  /** The colour of `currentColor`, unless the file sets `color` itself. Default: black. */
  readonly currentColor?: ColorValue;
  /** The fonts for `text`. The first stands in for a family that is not among them. Without any, text is left out. */
  readonly fonts?: readonly SVGFont[];
  /** How far an edge may stray from a curve. Default: a 100,000th of the page, and at most a 1,000th of the element. */
  readonly tolerance?: number;
  /**
   * Reads the file as a cutter would: every outline is an edge, whatever its fill and stroke. Lines that meet are
   * joined into loops, and a loop inside another is a hole. Default false.
   */
  readonly ignorePaint?: boolean;
  /** With `ignorePaint`, the widest gap between two ends that meet. Default: a 10,000th of the drawing's size. */
  readonly maxGap?: number;
  /** With `ignorePaint`, whether a rectangle around the whole page is a frame, and no part. Default: if it is filled white. */
  readonly frame?: boolean;
}

/** What `fromSVG` gives. */
export interface SVGResult {
  /** A layer for each painted element, and a group wherever the file needs one, in the units of the viewBox. */
  readonly scene: Scene;
  /** The page as bounds, `[minX, minY, maxX, maxY]`, ready for a viewport. The attribute has a width and a height. */
  readonly viewBox: Bounds;
  /** What a browser shows. It differs from `viewBox` if the file's `width` and `height` have other proportions. */
  readonly viewport: Bounds;
  /** The size of one unit, from the file's `width` and `height`. */
  readonly mmPerUnit: number;
  /** If the file has no size in a real unit, what `mmPerUnit` assumes: 72 for Illustrator's files, or else CSS's 96. */
  readonly pixelsPerInch?: number;
  /** With `ignorePaint`, each line once, in a layer for each of the file's layers and stroke colours. For `toolpaths`. */
  readonly cuts?: readonly CutLayer[];
  /** With `ignorePaint`, if a rectangle lies around the page and all else: whether it was taken for a frame. */
  readonly hasFrame?: boolean;
  /** All that was left out or only approximated, each with its line. */
  readonly warnings: string[];
}
