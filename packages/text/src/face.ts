import { type Field, outline } from '@isofield/field';
import { contoursOfPath, type Segment } from '@isofield/path/internal';
import type { Font as FontFile, PathCommand } from 'fontkit';
import { reading } from './file.ts';

/** How far a glyph's edge may stray by default, in ems: a quarter of a pixel on 80-pixel text at 100× zoom. */
export const DEFAULT_TOLERANCE = 2 ** -15;

const COMMANDS = {
  moveTo: 'M',
  lineTo: 'L',
  quadraticCurveTo: 'Q',
  bezierCurveTo: 'C',
  closePath: 'Z',
} as const;

const toSegment = ({ command, args }: PathCommand) =>
  [COMMANDS[command], ...args] as readonly unknown[] as Segment;

/** A font at one setting of its axes, and the outlines of the glyphs that were used. */
export class Face {
  readonly #outlines = new Map<string, Field | undefined>();

  constructor(readonly file: FontFile) {}

  /** A glyph one em high, with its pen on the origin. A blank one has no outline. */
  outline(glyph: number, tolerance = DEFAULT_TOLERANCE): Field | undefined {
    const key = `${glyph} ${tolerance}`;
    if (!this.#outlines.has(key)) this.#outlines.set(key, this.#build(glyph, tolerance));
    return this.#outlines.get(key);
  }

  /** A glyph as the file draws it: in the font's units, with y up, and with any overlaps. */
  path(glyph: number): Segment[] {
    return reading(`glyph ${glyph}`, () => this.file.getGlyph(glyph).path).commands.map(toSegment);
  }

  #build(glyph: number, tolerance: number): Field | undefined {
    const segments = this.path(glyph);
    if (segments.length === 0) return undefined;
    const unit = 1 / this.file.unitsPerEm;
    return outline({
      contours: contoursOfPath(segments, { tolerance, transform: [unit, 0, 0, -unit, 0, 0] }),
    });
  }
}
