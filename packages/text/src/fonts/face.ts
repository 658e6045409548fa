import { type Field, outline } from '@isofield/field';
import { contoursOfPath, type Segment } from '@isofield/path/internal';
import type { Font as FontFile, PathCommand } from 'fontkit';
import { isSpace } from './clusters.ts';
import { hasPictures, hidePalettes, reading } from './file.ts';
import type { Font } from './types.ts';

/** How far a glyph's edge may stray by default, in ems: a quarter of a pixel on 80-pixel text at 100× zoom. */
export const DEFAULT_TOLERANCE = 2 ** -15;

/** Every font's first glyph is the one that stands in for those it lacks. */
export const MISSING = 0;

const COMMANDS = {
  moveTo: 'M',
  lineTo: 'L',
  quadraticCurveTo: 'Q',
  bezierCurveTo: 'C',
  closePath: 'Z',
} as const;

/** Joiners, variation selectors, marks of direction and the like, which steer shaping and are not drawn. */
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;

const toSegment = ({ command, args }: PathCommand) =>
  [COMMANDS[command], ...args] as readonly unknown[] as Segment;

/** A font at one setting of its axes, and the outlines of the glyphs that were used. */
export class Face {
  readonly #outlines = new Map<string, Field | undefined>();
  readonly #known = new Map<string, boolean>();

  constructor(
    readonly font: Font,
    readonly file: FontFile,
  ) {
    hidePalettes(file);
  }

  /** Whether it has a glyph of its own for a character, and one that can be a field. */
  has(character: string): boolean {
    let has = this.#known.get(character);
    if (has === undefined) {
      has = this.glyphOf(character) !== MISSING && !this.hasOnlyPicture(character);
      this.#known.set(character, has);
    }
    return has;
  }

  /** Whether its glyph for a character is a colour picture with no outline, as an emoji's is. */
  hasOnlyPicture(character: string): boolean {
    if (!hasPictures(this.file) || isSpace(character) || character.search(IGNORABLE) >= 0) return false;
    const glyph = this.glyphOf(character);
    return glyph !== MISSING && this.path(glyph).length === 0;
  }

  /** Whether it can set a cluster: as it was typed, with its marks joined to their letter, or with them apart. */
  covers(cluster: string): boolean {
    if (this.has(cluster[0]) && cluster.length === 1) return true;
    const drawn = cluster.replace(IGNORABLE, '');
    return [drawn, drawn.normalize('NFC'), drawn.normalize('NFD')].some((form) =>
      [...form].every((character) => this.has(character) || (isSpace(character) && this.has(' '))),
    );
  }

  glyphOf(character: string): number {
    const codePoint = character.codePointAt(0) as number;
    return reading('its list of characters', () => this.file.glyphForCodePoint(codePoint).id);
  }

  /** How far a glyph moves the pen, in the font's units. */
  advanceOf(glyph: number): number {
    return reading(`glyph ${glyph}`, () => this.file.getGlyph(glyph).advanceWidth);
  }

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

  /** The same as SVG path data, one em high and with y down. */
  pathData(glyph: number): string {
    const inEms = (number: number, at: number) => (at % 2 ? -number : number) / this.file.unitsPerEm;
    return this.path(glyph)
      .map(([command, ...numbers]) => command + numbers.map(inEms).join(' '))
      .join('');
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
