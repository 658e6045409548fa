import { checkNames, checkNumber, reject, show } from '@isofield/field/internal/checks';
import type { Font as FontFile } from 'fontkit';
import { setLine } from '../layout/line.ts';
import { readSetting } from '../options.ts';
import { itemize } from '../shaping/runs.ts';
import { clustersOf } from './clusters.ts';
import { Face } from './face.ts';
import { openFile, reading } from './file.ts';
import { nameFonts } from './messages.ts';
import type { Font, Fonts, ShapedLine, ShapeLineOptions } from './types.ts';

type Axes = Readonly<Record<string, number>>;

/** What {@link loadFont} takes. */
export interface LoadFontOptions {
  /** The PostScript name of the font to take from a collection. Default: its first. */
  readonly name?: string;
}

/** How many settings of its axes a font keeps glyphs for. A slider would otherwise keep them all. */
const KEPT_FACES = 16;

class LoadedFont implements Font {
  readonly type = 'font';
  readonly family: string;
  readonly style: string;
  readonly ascent: number;
  readonly descent: number;
  readonly lineHeight: number;
  readonly axes: Font['axes'];
  readonly #file: FontFile;
  readonly #faces = new Map<string, Face>();

  constructor(file: FontFile) {
    this.#file = file;
    this.family = file.getName('preferredFamily') ?? file.familyName ?? '';
    this.style = file.getName('preferredSubfamily') ?? file.subfamilyName ?? '';
    const em = checkNumber('Its units per em', { min: 1 }, file.unitsPerEm);
    this.ascent = file.ascent / em;
    this.descent = -file.descent / em;
    this.lineHeight = this.ascent + this.descent + file.lineGap / em;
    this.axes = file.variationAxes as Font['axes'];
    Object.freeze(this);
  }

  has(characters: string): boolean {
    const face = this.face({});
    return clustersOf(characters.replace(/\s|\x85/g, '')).every((cluster) => face.covers(cluster));
  }

  shape(string: string, options: ShapeLineOptions = {}): ShapedLine {
    checkNames('shape', options, ['fallbacks', 'axes', 'letterSpacing']);
    if (typeof string !== 'string') reject('shape: the first argument', 'a string', string);
    const { fallbacks = [], axes, letterSpacing } = options;
    const runs = itemize(facesOf('shape', [this, ...fallbacks], axes), string, 0);
    const { glyphs, width, missing } = setLine(runs, readSetting('shape', this, { size: 1, letterSpacing }));
    const paths = glyphs.map(({ face, glyph, x, y }) => ({
      path: glyph === undefined ? '' : face.pathData(glyph),
      x,
      y,
    }));
    return { glyphs: paths.filter(({ path }) => path), width, missing: [...new Set(missing)] };
  }

  face(axes: Axes): Face {
    const key = JSON.stringify(Object.entries(axes).sort());
    const face =
      this.#faces.get(key) ??
      new Face(
        this,
        key === '[]' ? this.#file : reading('its variations', () => this.#file.getVariation(axes)),
      );
    this.#faces.delete(key);
    this.#faces.set(key, face);
    for (const oldest of [...this.#faces.keys()].slice(0, -KEPT_FACES)) this.#faces.delete(oldest);
    return face;
  }
}

/**
 * Reads a TTF, OTF, WOFF, WOFF2 or TTC file. Load a font once: its glyphs are shared by all text that is set in it.
 *
 * @example loadFont(await (await fetch('/inter.woff2')).arrayBuffer())
 */
export function loadFont(bytes: ArrayBuffer | ArrayBufferView, options: LoadFontOptions = {}): Font {
  checkNames('loadFont', options, ['name']);
  const isView = ArrayBuffer.isView(bytes);
  if (!isView && !(bytes instanceof ArrayBuffer))
    reject('loadFont: the first argument', "a file's bytes", bytes);
  const view = isView
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  // Glyphs are read when they are first used, and by then the caller's buffer may hold something else.
  const file = openFile(view.slice(), options.name);
  return reading('its header', () => new LoadedFont(file));
}

/**
 * A font, or each of a list, at one setting of its axes. The first font that has an axis sets its range. Later ones go
 * as far as they can, and those without it are left as they are.
 */
export function facesOf(owner: string, fonts: Fonts, axes: Axes = {}): Face[] {
  const list: readonly unknown[] = Array.isArray(fonts) ? fonts : [fonts];
  if (list.length === 0 || !list.every((font) => font instanceof LoadedFont))
    reject(`${owner}: the first argument`, 'a font from loadFont, or a list of them', fonts);
  if (typeof axes !== 'object' || !axes) reject(`${owner}: axes`, 'an object', axes);
  for (const [tag, value] of Object.entries(axes)) {
    const first = list.find((font) => Object.hasOwn(font.axes, tag));
    if (!first) {
      const tags = new Set(list.flatMap((font) => Object.keys(font.axes)));
      const known = [...tags].join(', ') || 'none, as it is not a variable font';
      throw new TypeError(`${owner}: ${nameFonts(list)} has no axis ${show(tag)}. It has ${known}`);
    }
    checkNumber(`${owner}: axes.${tag}`, first.axes[tag], value);
  }
  return list.map((font) =>
    font.face(Object.fromEntries(Object.entries(axes).filter(([tag]) => Object.hasOwn(font.axes, tag)))),
  );
}
