import type { Face } from '../fonts/face.ts';
import { type Run, runsOf } from '../shaping/runs.ts';
import { type Features, shape } from '../shaping/shape.ts';

/** What decides how wide a line is. Lengths are in ems. */
export interface Spacing {
  readonly letterSpacing: number;
  readonly features: Features;
}

/** A glyph on a line, in ems from the line's left end. */
export interface LineGlyph {
  readonly face: Face;
  /** Its number in the font. A space that was made up has none. */
  readonly glyph: number | undefined;
  /** Where its cluster starts in the whole string. */
  readonly index: number;
  /** Where its origin is. */
  readonly x: number;
  readonly y: number;
  /** Where the pen was, which for a mark is not where it is drawn. */
  readonly pen: number;
  readonly advance: number;
}

/** A line that is shaped, with its glyphs from left to right. */
export interface Line {
  readonly glyphs: readonly LineGlyph[];
  readonly width: number;
  /** The characters that no font has. */
  readonly missing: string;
}

export function setLine(clusters: readonly Run[], { letterSpacing, features }: Spacing): Line {
  const glyphs: LineGlyph[] = [];
  let [pen, gap, missing] = [0, 0, ''];
  for (const run of runsOf(clusters)) {
    for (const shaped of shape(run, features)) {
      const { glyph, offset, advance, shiftX, shiftY } = shaped;
      missing += shaped.missing;
      // A mark is placed from the pen beside its base: after it, or before it where the text runs left.
      if (advance !== 0 || run.level % 2 === 1) [pen, gap] = [pen + gap, 0];
      glyphs.push({
        face: run.face,
        glyph,
        index: run.index + offset,
        x: pen + shiftX,
        y: shiftY,
        pen,
        advance,
      });
      if (advance !== 0) [pen, gap] = [pen + advance, letterSpacing];
    }
  }
  return { glyphs, width: pen, missing };
}
