import type { Field } from '@isofield/field';
import { checkNames, reject } from '@isofield/field/internal/checks';
import { placementOptions, toArguments } from '@isofield/field/internal/options';
import { restyleOutline } from '@isofield/field/internal/outlines';
import { facesOf } from './fonts/font.ts';
import { explainMissing } from './fonts/messages.ts';
import type { Font, Fonts } from './fonts/types.ts';
import { type PlacedGlyph, type PlacedLine, placeLines } from './layout/place.ts';
import { OPTION_NAMES, readSetting, type Setting, type TextOptions } from './options.ts';

const MAX_CHARACTERS = 100_000;

/** A string as lines of glyphs, one em high. */
export interface Typeset {
  /** The first one, whose measures the lines have. */
  readonly font: Font;
  readonly setting: Setting;
  readonly lines: readonly PlacedLine[];
  /** A glyph's outline in the text's colour, with its pen on the origin. A blank one has none. */
  outlineOf(glyph: PlacedGlyph): Field | undefined;
}

/** Checks the arguments of `text` or `layoutText`, and does the work that the two share. */
export function typeset(owner: string, fonts: Fonts, string: string, options: TextOptions): Typeset {
  checkNames(owner, options, OPTION_NAMES);
  const faces = facesOf(owner, fonts, options.axes);
  if (typeof string !== 'string') reject(`${owner}: the second argument`, 'a string', string);
  if (string.length > MAX_CHARACTERS)
    throw new RangeError(`${owner}: ${string.length} characters are past the limit of ${MAX_CHARACTERS}`);
  const { center, rotation, color, id, onMissing } = options;
  if (onMissing !== undefined && typeof onMissing !== 'function')
    reject(`${owner}: onMissing`, 'a function', onMissing);
  const [{ font }] = faces;
  const setting = readSetting(owner, font, options);
  toArguments(owner, placementOptions, { center, rotation });

  const lines = placeLines(faces, string, setting);
  const missing = [...new Set(lines.map((line) => line.missing).join(''))];
  if (missing.length > 0) {
    if (!onMissing) throw new Error(`${owner}: ${explainMissing(faces, missing)}`);
    onMissing(missing);
  }

  const styled = new Map<Field, Field>();
  function outlineOf({ face, glyph }: PlacedGlyph): Field | undefined {
    const plain = glyph === undefined ? undefined : face.outline(glyph, setting.tolerance);
    if (!plain || (color === undefined && id === undefined)) return plain;
    if (!styled.has(plain)) styled.set(plain, restyleOutline(owner, plain, { color, id }));
    return styled.get(plain);
  }
  return { font, setting, lines, outlineOf };
}
