import { reject } from '@isofield/field/internal/checks';
import type { Fonts } from '@isofield/text';
import {
  explainMissing,
  type Face,
  facesOf,
  isSpace,
  kerningRows,
  reading,
  widthOfSpace,
} from '@isofield/text/internal';
import type { KerningPair } from './atlas.ts';
import type { BakeAtlasOptions } from './options.ts';
import type { Entry, Figure, Source } from './source.ts';

type FontAtlasOptions = Pick<BakeAtlasOptions, 'characters' | 'axes' | 'kerning'>;

/** Control characters and a byte-order mark come with a file of characters, and are not meant. */
const UNMEANT = /[\p{Cc}\ufeff]/gu;

const ascii = () => String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

const codePointOf = (character: string) => character.codePointAt(0) as number;

/** Each character is taken from the first font that has it. The measures of a line are the first font's. */
export function fontSource(fonts: Fonts, size: number, options: FontAtlasOptions): Source {
  const { characters = ascii(), axes, kerning = true } = options;
  if (typeof characters !== 'string') reject('bakeAtlas: characters', 'a string', characters);
  if (typeof kerning !== 'boolean') reject('bakeAtlas: kerning', 'true or false', kerning);
  const faces = facesOf('bakeAtlas', fonts, axes);
  // An accent that was typed apart from its letter asks for the whole letter too.
  const wanted = [...new Set((characters + characters.normalize()).replace(UNMEANT, ''))];
  if (wanted.length === 0) reject('bakeAtlas: characters', 'at least one character', characters);
  wanted.sort((a, b) => codePointOf(a) - codePointOf(b));
  const owners = new Map<string, Face>();
  for (const character of wanted) {
    const face = isSpace(character)
      ? (faces.find((face) => face.covers(character)) ?? faces[0])
      : faces.find((face) => face.has(character));
    if (face) owners.set(character, face);
  }
  const missing = wanted.filter((character) => !owners.has(character));
  if (owners.size === 0) throw new RangeError(`bakeAtlas: ${explainMissing(faces, missing)}`);

  const [{ font, file }] = faces;
  const { family, ascent, descent, lineHeight } = font;
  const underline = reading('its underline', () => ({
    underlineOffset: -file.underlinePosition / file.unitsPerEm,
    underlineThickness: file.underlineThickness / file.unitsPerEm,
  }));
  return {
    family,
    metrics: { ascent, descent, lineHeight, ...underline },
    missing,
    entries: listEntries(owners, size),
    kerning: kerning ? listPairs(owners) : [],
  };
}

function* listEntries(owners: ReadonlyMap<string, Face>, size: number): Iterable<Entry> {
  const figures = new Map<Face, Map<number, Figure | undefined>>();
  for (const [character, face] of owners) {
    const [codePoint, em] = [codePointOf(character), face.file.unitsPerEm];
    if (!face.has(character)) {
      yield { codePoint, advance: widthOfSpace(face, character) / em, figure: undefined };
      continue;
    }
    const id = face.glyphOf(character);
    const known = figures.get(face) ?? new Map<number, Figure | undefined>();
    if (!known.has(id)) figures.set(face, known.set(id, figureOf(face, id, size / em)));
    yield { codePoint, advance: face.advanceOf(id) / em, figure: known.get(id) };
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

/** Glyphs of different fonts don't kern. */
function* listPairs(owners: ReadonlyMap<string, Face>): Iterable<KerningPair[]> {
  for (const face of new Set(owners.values())) {
    const own = [...owners.keys()].filter(
      (character) => owners.get(character) === face && face.has(character),
    );
    yield* listPairsOf(
      face,
      new Map(own.map((character) => [codePointOf(character), face.glyphOf(character)])),
    );
  }
}

function* listPairsOf(face: Face, glyphs: ReadonlyMap<number, number>): Iterable<KerningPair[]> {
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
