import type { Scalar, ShapeOptions } from '@isofield/field';
import { checkNumber, checkPositive, reject } from '@isofield/field/internal/checks';
import { readArgument } from '@isofield/field/internal/graph';
import { toArgument } from '@isofield/field/internal/options';
import { DEFAULT_TOLERANCE } from './fonts/face.ts';
import type { Font } from './fonts/types.ts';
import type { Spacing } from './layout/line.ts';
import { type Track, trackOf } from './layout/track.ts';

/** What `text` and `layoutText` take. `center` moves the start of the first baseline, and `rotation` turns about it. */
export interface TextOptions extends ShapeOptions {
  /** The height of an em, as in CSS's `font-size`. */
  readonly size: Scalar;
  /** The width at which lines wrap, at the default `size`. Without it, only a newline starts a line. */
  readonly maxWidth?: number;
  /** SVG path data for the first baseline to follow, at the default `size`. */
  readonly along?: string;
  /** How far to slide the text along that path. Default 0. */
  readonly startOffset?: number;
  /** Which part of each line is at x = 0, or at the start, the middle or the end of `along`. Default `'left'`. */
  readonly align?: 'left' | 'center' | 'right';
  /** More room between letters, in ems. Any but 0 turns ligatures off. Default 0. */
  readonly letterSpacing?: number;
  /** From one baseline to the next, in ems. Default: the first font's own. */
  readonly lineHeight?: number;
  /** A variable font's axes by their tags, as in `{ wght: 700 }`. */
  readonly axes?: Readonly<Record<string, number>>;
  /** OpenType features by their tags, as in `{ tnum: true, liga: false }`. Kerning and ligatures are on by default. */
  readonly features?: Readonly<Record<string, boolean | number>>;
  /** How far an edge may stray from the font's curves, at the default `size`. Default: a 32,768th of that. */
  readonly tolerance?: number;
  /** Told of the characters that no font has, which are then drawn as a placeholder. Without it, they throw. */
  readonly onMissing?: (characters: string[]) => void;
}

export const OPTION_NAMES = [
  ...['size', 'maxWidth', 'along', 'startOffset', 'align', 'letterSpacing', 'lineHeight', 'axes', 'features'],
  ...['tolerance', 'onMissing', 'center', 'rotation', 'color', 'id'],
];

/** How lines are set. Lengths are in ems, but for the size and the track. */
export interface Setting extends Spacing {
  /** The default of the `size` option. */
  readonly size: number;
  /** The share of a line's width that lies to the left of x = 0. */
  readonly alignment: number;
  readonly lineHeight: number;
  readonly maxWidth: number;
  readonly track: Track | undefined;
  readonly startOffset: number;
  readonly tolerance: number;
}

const ALIGNMENTS = { left: 0, center: 0.5, right: 1 } as const;

/** Finer than this, in ems, only adds pieces that an f32 cannot tell apart. */
const FINEST_TOLERANCE = 2 ** -24;

export function readSetting(owner: string, font: Font, options: TextOptions): Setting {
  const { align = 'left', letterSpacing = 0, lineHeight = font.lineHeight, features = {} } = options;
  const { maxWidth = Infinity, along, startOffset } = options;
  const size = readArgument(toArgument(`${owner}: size`, { min: 0 }, options.size), undefined);
  if (!Object.hasOwn(ALIGNMENTS, align)) reject(`${owner}: align`, '"left", "center" or "right"', align);
  checkFeatures(owner, features);
  if (maxWidth !== Infinity) checkPositive(`${owner}: maxWidth`, maxWidth);
  if (startOffset !== undefined && along === undefined)
    throw new TypeError(`${owner}: startOffset needs along`);
  checkNumber(`${owner}: startOffset`, {}, startOffset ?? 0);
  const track = along === undefined ? undefined : trackOf(owner, along);
  if (size === 0 && options.size !== 0 && (track || maxWidth < Infinity))
    throw new RangeError(
      `${owner}: maxWidth and along are measured at the default of size, so that must be above 0`,
    );
  return {
    size,
    alignment: ALIGNMENTS[align],
    letterSpacing: checkNumber(`${owner}: letterSpacing`, {}, letterSpacing),
    lineHeight: checkNumber(`${owner}: lineHeight`, {}, lineHeight),
    // As in CSS: a ligature among spaced letters would stand out.
    features: letterSpacing === 0 ? features : { liga: false, clig: false, ...features },
    maxWidth: maxWidth / size,
    track: size > 0 ? track : undefined,
    startOffset: size > 0 ? (startOffset ?? 0) / size : 0,
    tolerance: toleranceInEms(owner, size, options.tolerance),
  };
}

function checkFeatures(owner: string, features: Spacing['features']): void {
  if (typeof features !== 'object' || !features || Array.isArray(features))
    reject(`${owner}: features`, 'an object, as in { tnum: true }', features);
  for (const [tag, value] of Object.entries(features)) {
    if (tag.length !== 4) reject(`${owner}: a tag in features`, 'four characters long', tag);
    if (typeof value !== 'boolean' && !Number.isInteger(value))
      reject(`${owner}: features.${tag}`, 'true, false or a whole number', value);
  }
}

/** Rounded down to a power of two, so that text of near sizes shares its glyphs. */
function toleranceInEms(owner: string, size: number, tolerance: number | undefined): number {
  if (tolerance === undefined) return DEFAULT_TOLERANCE;
  checkPositive(`${owner}: tolerance`, tolerance);
  return Math.min(Math.max(2 ** Math.floor(Math.log2(tolerance / size)), FINEST_TOLERANCE), 1);
}
