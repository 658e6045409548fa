import { type Field, scale, type Vec2 } from '@isofield/field';
import { readArguments } from '@isofield/field/internal/graph';
import { placementOptions, toArguments } from '@isofield/field/internal/options';
import type { Font, Fonts } from './fonts/types.ts';
import { moved } from './layout/place.ts';
import type { TextOptions } from './options.ts';
import { typeset } from './typeset.ts';

/** A glyph that has ink, and its place. `translate(rotate(field, rotation), position)` puts it there. */
export interface TextGlyph {
  /** Its shape at the text's size and in its colour, with its pen on the origin. */
  readonly field: Field;
  /** Where its pen is. */
  readonly position: Readonly<Vec2>;
  /** How it is turned about its pen, by a path or by the text's own `rotation`. */
  readonly rotation: number;
  /** How far it moves the pen. It is 0 for a mark. */
  readonly advance: number;
  /** Where its letter starts in the string. A letter's marks have the same index. */
  readonly index: number;
  /** Which line it is on, from 0. */
  readonly line: number;
  /** The font that it came from. */
  readonly font: Font;
}

/** One line of a layout. */
export interface TextLine {
  /** What it says, with no line break, and without the spaces at which it wrapped. */
  readonly text: string;
  /** Where that starts in the string. */
  readonly index: number;
  /** The left end of its baseline. On a path, it is where that would be if the path ran straight along the x axis. */
  readonly position: Readonly<Vec2>;
  /** How far it moves the pen. */
  readonly width: number;
}

/** The measures of a text, and its parts. Made by {@link layoutText}. */
export interface TextLayout {
  /** The width of the longest line. */
  readonly width: number;
  /** From the first font's ascent above the first baseline to its descent below the last. */
  readonly height: number;
  /** From the top down. There is always one. */
  readonly lines: readonly TextLine[];
  /** Line by line, from left to right. Spaces are left out. */
  readonly glyphs: readonly TextGlyph[];
}

/**
 * Measures what `text` would set, and gives each glyph apart. A parameter among the options counts at its default.
 *
 * @example const { width, height, glyphs } = layoutText(font, 'Hello, world', { size: 48, maxWidth: 200 })
 */
export function layoutText(fonts: Fonts, string: string, options: TextOptions): TextLayout {
  const { font, setting, lines, outlineOf } = typeset('layoutText', fonts, string, options);
  const { size, lineHeight } = setting;
  const placement = { center: options.center, rotation: options.rotation };
  const [x, y, rotation] = readArguments(toArguments('layoutText', placementOptions, placement), undefined);
  function positionOf(ems: { x: number; y: number }): Vec2 {
    const pose = moved({ x, y, rotation }, ems.x * size, ems.y * size);
    return [pose.x, pose.y];
  }

  const glyphs = lines.flatMap(({ glyphs }, line) =>
    glyphs.flatMap((glyph): TextGlyph | [] => {
      const shape = outlineOf(glyph);
      if (!shape || size === 0) return [];
      return {
        field: scale(shape, size),
        position: positionOf(glyph),
        rotation: rotation + glyph.rotation,
        advance: glyph.advance * size,
        index: glyph.index,
        line,
        font: glyph.face.font,
      };
    }),
  );
  return {
    width: size * lines.reduce((most, { width }) => Math.max(most, width), 0),
    height: size * (font.ascent + font.descent + (lines.length - 1) * Math.abs(lineHeight)),
    lines: lines.map((line) => ({
      text: string.slice(line.start, line.end),
      index: line.start,
      position: positionOf(line),
      width: line.width * size,
    })),
    glyphs,
  };
}
