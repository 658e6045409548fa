import createBidi, { type Bidi } from 'bidi-js';

/** A stretch of a line that is shaped as one. Its characters are in the order in which they are read. */
export interface Run {
  readonly characters: string;
  readonly direction: 'ltr' | 'rtl';
}

/** No character before Hebrew in Unicode runs or turns the text to the left. */
const MAY_RUN_LEFT = /[\u0590-\u{10ffff}]/u;

let bidi: Bidi | undefined;

/** A line's runs from left to right, by the Unicode bidirectional algorithm. */
export function runsOf(line: string): Run[] {
  if (!MAY_RUN_LEFT.test(line)) return [{ characters: line, direction: 'ltr' }];
  bidi ??= createBidi();
  const embedding = bidi.getEmbeddingLevels(line);
  const { levels } = embedding;
  const mirrored = bidi.getMirroredCharactersMap(line, levels);
  const order = bidi.getReorderedIndices(line, embedding);
  const runs: Run[] = [];
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && levels[order[end]] === levels[order[start]]) end++;
    const places = order.slice(start, end).sort((a, b) => a - b);
    runs.push({
      characters: places.map((place) => mirrored.get(place) ?? line[place]).join(''),
      direction: levels[order[start]] % 2 === 0 ? 'ltr' : 'rtl',
    });
  }
  return runs;
}
