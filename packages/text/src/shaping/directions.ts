// Unicode's bidirectional algorithm, UAX #9. It gives each character a level, and those of odd levels run to the left.
import createBidi, { type Bidi } from 'bidi-js';

/** No character before Hebrew in Unicode runs or turns the text to the left. */
const MAY_RUN_LEFT = /[\u0590-\u{10ffff}]/u;

/** A character of 16 bits for each class of direction that longer ones have. */
const STAND_INS: Readonly<Record<string, string>> = {
  R: '\u05d0',
  AL: '\u0627',
  AN: '\u0660',
  EN: '0',
  ET: '#',
  ON: '!',
  NSM: '\u0300',
  BN: '\xad',
};

let loaded: Bidi | undefined;

function bidi(): Bidi {
  loaded ??= createBidi();
  return loaded;
}

/** The level of each code unit of a paragraph. */
export function levelsOf(paragraph: string): Uint8Array {
  if (!MAY_RUN_LEFT.test(paragraph)) return new Uint8Array(paragraph.length);
  // bidi-js reads code units, and would take the halves of an emoji for two Latin letters.
  const narrowed = paragraph.replace(/[\u{10000}-\u{10ffff}]/gu, (character) =>
    (STAND_INS[bidi().getBidiCharTypeName(character)] ?? 'a').repeat(2),
  );
  return bidi().getEmbeddingLevels(narrowed).levels;
}

/** A cluster as it is drawn where text runs to the left: a bracket faces the other way. */
export function mirrored(cluster: string): string {
  return (bidi().getMirroredCharacter(cluster[0]) ?? cluster[0]) + cluster.slice(1);
}

/** A line's runs from left to right. */
export function inVisualOrder<Run extends { readonly level: number }>(runs: readonly Run[]): readonly Run[] {
  if (runs.every(({ level }) => level === 0)) return runs;
  // Each run is reordered as if it were one letter.
  const levels = Uint8Array.from(runs, ({ level }) => level);
  const paragraphs = [{ start: 0, end: runs.length - 1, level: 0 }];
  return bidi()
    .getReorderedIndices('a'.repeat(runs.length), { levels, paragraphs })
    .map((index) => runs[index]);
}
