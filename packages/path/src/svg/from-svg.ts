import type { Bounds, ColorValue } from '@isofield/field';
import type { Scene } from '@isofield/scene';

/** What {@link fromSVG} takes. Lengths are in the units of the file's viewBox. */
export interface FromSVGOptions {
  /** The colour of `currentColor`, unless the file sets `color` itself. Default: black. */
  readonly currentColor?: ColorValue;
  /** How far an edge may stray from a curve. Default: a 100,000th of the page, and at most a 1,000th of the element. */
  readonly tolerance?: number;
  /**
   * Reads the file as a cutter would: every outline is an edge, whatever its fill and stroke. Lines that meet are
   * joined into loops, and a loop inside another is a hole. Default false.
   */
  readonly ignorePaint?: boolean;
  /** With `ignorePaint`, the widest gap between two ends that meet. Default: a 10,000th of the drawing's size. */
  readonly maxGap?: number;
}

/** What {@link fromSVG} gives. */
export interface SVGResult {
  /** A layer for each painted element, in the units of the viewBox. */
  readonly scene: Scene;
  /** The page as bounds, `[minX, minY, maxX, maxY]`, ready for a viewport. The attribute has a width and a height. */
  readonly viewBox: Bounds;
  /** The size of one unit, from the file's `width` and `height`. A pixel is 1/96 inch. */
  readonly mmPerUnit: number;
  /** All that was left out or only approximated, each with its line. */
  readonly warnings: string[];
}

/**
 * Reads the text of an SVG file. It fetches nothing and runs nothing that the file names. A broken file gives a
 * `SyntaxError`, and one past a limit a `RangeError`.
 *
 * @example const { scene, viewBox } = await fromSVG(text, { currentColor: 'teal' });
 */
export async function fromSVG(text: string, options: FromSVGOptions = {}): Promise<SVGResult> {
  // On demand, so that those who only read path data load no XML or CSS parser.
  const { readSVG } = await import('./read.ts');
  return readSVG(text, options);
}
