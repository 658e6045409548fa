// Few fonts have all of Unicode's spaces. The widths of those that are made up are HarfBuzz's, and so a browser's.
import type { Face } from './face.ts';

/** The spaces that are a fixed share of an em. */
const EMS: Readonly<Record<string, number>> = {
  '\u2000': 1 / 2,
  '\u2001': 1,
  '\u2002': 1 / 2,
  '\u2003': 1,
  '\u2004': 1 / 3,
  '\u2005': 1 / 4,
  '\u2006': 1 / 6,
  '\u2009': 1 / 5,
  '\u200a': 1 / 16,
  '\u205f': 4 / 18,
  '\u3000': 1,
};

/** The spaces that are as wide as another character: a figure, and a full stop. */
const LIKE: Readonly<Record<string, string>> = { '\u2007': '0', '\u2008': '.' };

const NARROW = '\u202f';

/** In ems, for a font that lacks even the ordinary space. */
const ORDINARY = 1 / 4;

/** How wide to make a space that a font lacks, in its units. */
export function widthOfSpace(face: Face, space: string): number {
  const em = face.file.unitsPerEm;
  if (space in EMS) return Math.round(EMS[space] * em);
  const model = [LIKE[space] ?? ' ', ' '].find((character) => face.has(character));
  const width = model ? face.advanceOf(face.glyphOf(model)) : ORDINARY * em;
  return space === NARROW ? Math.floor(width / 2) : width;
}
