import { reject } from '@isofield/field/internal';
import type { Font } from '@isofield/text';
import { type Face, faceOf, kerningRows, nameCharacters, reading } from '@isofield/text/internal';
import type { KerningPair } from './atlas.ts';
import type { BakeAtlasOptions } from './bake-atlas.ts';
import type { Entry, Figure, Source } from './source.ts';

type FontAtlasOptions = Pick<BakeAtlasOptions, 'characters' | 'axes' | 'kerning'>;

/** Control characters and a byte-order mark come with a file of characters, and are not meant. */
const UNMEANT = /[\p{Cc}\ufeff]/gu;

const ascii = () => String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

export function fontSource(font: Font, size: number, options: FontAtlasOptions): Source {
  const { characters = ascii(), axes, kerning = true } = options;
  if (typeof characters !== 'string') reject('bakeAtlas: characters', 'a string', characters);
  if (typeof kerning !== 'boolean') reject('bakeAtlas: kerning', 'true or false', kerning);
  const face = faceOf('bakeAtlas', font, axes);
  const { file } = face;
  // An accent that was typed apart from its letter asks for the whole letter too.
  const wanted = [...new Set((characters + characters.normalize()).replace(UNMEANT, ''))];
  if (wanted.length === 0) reject('bakeAtlas: characters', 'at least one character', characters);
  const missing = wanted.filter((character) => !font.has(character));
  if (missing.length === wanted.length)
    throw new RangeError(`bakeAtlas: ${font.family} has none of ${nameCharacters(missing)}`);

  const codePoints = wanted
    .filter((character) => font.has(character))
    .map((character) => character.codePointAt(0) as number)
    .sort((a, b) => a - b);
  const glyphs = new Map(codePoints.map((codePoint) => [codePoint, file.glyphForCodePoint(codePoint).id]));
  const { family, ascent, descent, lineHeight } = font;
  const underline = reading('its underline', () => ({
    underlineOffset: -file.underlinePosition / file.unitsPerEm,
    underlineThickness: file.underlineThickness / file.unitsPerEm,
  }));
  return {
    family,
    metrics: { ascent, descent, lineHeight, ...underline },
    missing,
    entries: listEntries(face, glyphs, size),
    kerning: kerning ? listPairs(face, glyphs) : [],
  };
}

function* listEntries(face: Face, glyphs: ReadonlyMap<number, number>, size: number): Iterable<Entry> {
  const figures = new Map<number, Figure | undefined>();
  for (const [codePoint, id] of glyphs) {
    if (!figures.has(id)) figures.set(id, figureOf(face, id, size / face.file.unitsPerEm));
    const advance = reading(`glyph ${id}`, () => face.file.getGlyph(id).advanceWidth) / face.file.unitsPerEm;
    yield { codePoint, advance, figure: figures.get(id) };
  }
}

function figureOf(face: Face, id: number, scale: number): Figure | undefined {
  const { minX, minY, maxX, maxY } = reading(`glyph ${id}`, () => face.file.getGlyph(id).path.bbox);
  if (!(minX < maxX && minY < maxY)) return undefined;
  return {
    bounds: [minX * scale, -maxY * scale, maxX * scale, -minY * scale],
    shapeAt: (left, top) => ({
      segments: face.path(id),
      transform: [scale, 0, 0, -scale, -left - 0.5, -top - 0.5],
    }),
  };
}

function* listPairs(face: Face, glyphs: ReadonlyMap<number, number>): Iterable<KerningPair[]> {
  const codePoints = new Map<number, number[]>();
  for (const [codePoint, id] of glyphs) codePoints.set(id, [...(codePoints.get(id) ?? []), codePoint]);
  const rowOf = kerningRows(face, new Set(codePoints.keys()));
  const em = face.file.unitsPerEm;
  for (const [first, id] of glyphs) {
    const pairs: KerningPair[] = [];
    for (const [next, units] of rowOf(id)) {
      if (units === 0) continue;
      for (const second of codePoints.get(next) ?? []) pairs.push({ first, second, amount: units / em });
    }
    yield pairs.sort((a, b) => a.second - b.second);
  }
}
