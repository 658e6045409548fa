import { type Field, rotate, type Scalar, type ShapeOptions, scale, translate, union } from '@isofield/field';
import {
  checkNames,
  checkNumber,
  checkPositive,
  placementOptions,
  readArgument,
  reject,
  restyleOutline,
  toArgument,
  toArguments,
} from '@isofield/field/internal';
import { DEFAULT_TOLERANCE } from './face.ts';
import { type Font, faceOf } from './font.ts';
import { ALIGNMENTS, layOut, nameCharacters, type Setting } from './layout.ts';

/** What {@link text} takes. `center` moves the start of the first baseline, and `rotation` turns about it. */
export interface TextOptions extends ShapeOptions {
  /** The height of an em, as in CSS's `font-size`. */
  readonly size: Scalar;
  /** Which part of each line is at x = 0. Default `'left'`. */
  readonly align?: 'left' | 'center' | 'right';
  /** More room between letters, in ems. Any but 0 turns ligatures off. Default 0. */
  readonly letterSpacing?: number;
  /** From one baseline to the next, in ems. Default: the font's own. */
  readonly lineHeight?: number;
  /** A variable font's axes by their tags, as in `{ wght: 700 }`. */
  readonly axes?: Readonly<Record<string, number>>;
  /** OpenType features by their tags, as in `{ tnum: true, liga: false }`. Kerning and ligatures are on by default. */
  readonly features?: Readonly<Record<string, boolean | number>>;
  /** How far an edge may stray from the font's curves, at the default `size`. Default: a 32,768th of that. */
  readonly tolerance?: number;
  /** Told of the characters that the font lacks, which are then drawn as its own placeholder. Without it, they throw. */
  readonly onMissing?: (characters: string[]) => void;
}

const NAMES = [
  ...['size', 'align', 'letterSpacing', 'lineHeight', 'axes', 'features', 'tolerance', 'onMissing'],
  ...['center', 'rotation', 'color', 'id'],
];

const MAX_CHARACTERS = 100_000;

/** Finer than this, in ems, only adds pieces that an f32 cannot tell apart. */
const FINEST_TOLERANCE = 2 ** -24;

/**
 * Sets a string, with the first baseline at y = 0 and the pen starting at x = 0. It is a union of the glyphs' outlines,
 * so it is exact unless they overlap, and then still exact outside.
 *
 * @example text(font, 'Hello,\nworld', { size: 48, align: 'center', axes: { wght: 700 } })
 */
export function text(font: Font, string: string, options: TextOptions): Field {
  checkNames('text', options, NAMES);
  const face = faceOf('text', font, options.axes);
  if (typeof string !== 'string') reject('text: the second argument', 'a string', string);
  if (string.length > MAX_CHARACTERS)
    throw new RangeError(`text: ${string.length} characters are past the limit of ${MAX_CHARACTERS}`);
  const { size, center, rotation, color, id, onMissing } = options;
  if (onMissing !== undefined && typeof onMissing !== 'function')
    reject('text: onMissing', 'a function', onMissing);
  const tolerance = toleranceInEms(options);
  toArguments('text', placementOptions, { center, rotation });

  const { glyphs, missing } = layOut(face, string, readSetting(font, options));
  if (missing.length > 0) {
    if (!onMissing) throw new Error(`text: ${font.family} has no glyph for ${nameCharacters(missing)}`);
    onMissing(missing);
  }

  const isPlain = color === undefined && id === undefined;
  const shapes = new Map<number, Field | undefined>();
  for (const glyph of new Set(glyphs.map(({ glyph }) => glyph))) {
    const shape = face.outline(glyph, tolerance);
    shapes.set(glyph, isPlain ? shape : shape && restyleOutline('text', shape, { color, id }));
  }
  const inked = glyphs.flatMap(({ glyph, x, y }) => {
    const shape = shapes.get(glyph);
    return shape ? translate(shape, [x, y]) : [];
  });
  if (inked.length === 0 || size === 0) return union([]);
  const sized = scale(inked.length === 1 ? inked[0] : union(inked), size);
  const turned = rotation === undefined ? sized : rotate(sized, rotation);
  return center === undefined ? turned : translate(turned, center);
}

/** Rounded down to a power of two, so that text of near sizes shares its glyphs. */
function toleranceInEms({ size, tolerance }: TextOptions): number {
  const em = readArgument(toArgument('text: size', { min: 0 }, size), undefined);
  if (tolerance === undefined) return DEFAULT_TOLERANCE;
  checkPositive('text: tolerance', tolerance);
  return Math.min(Math.max(2 ** Math.floor(Math.log2(tolerance / em)), FINEST_TOLERANCE), 1);
}

function readSetting(font: Font, options: TextOptions): Setting {
  const { align = 'left', letterSpacing = 0, lineHeight = font.lineHeight, features = {} } = options;
  if (!Object.hasOwn(ALIGNMENTS, align)) reject('text: align', '"left", "center" or "right"', align);
  if (typeof features !== 'object' || !features || Array.isArray(features))
    reject('text: features', 'an object, as in { tnum: true }', features);
  for (const [tag, value] of Object.entries(features)) {
    if (tag.length !== 4) reject('text: a tag in features', 'four characters long', tag);
    if (typeof value !== 'boolean' && !Number.isInteger(value))
      reject(`text: features.${tag}`, 'true, false or a whole number', value);
  }
  return {
    align,
    letterSpacing: checkNumber('text: letterSpacing', {}, letterSpacing),
    lineHeight: checkNumber('text: lineHeight', {}, lineHeight),
    features,
  };
}
