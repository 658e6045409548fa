// fontkit tells which characters a glyph stands for, but not where they were. It may also have joined, split or
// reordered them, so they are matched by their parts, each to its next occurrence.
import { clustersOf } from '../fonts/clusters.ts';

interface Traced {
  /** The characters that it stands for. There are none if the font put it in. */
  readonly source: string;
  readonly advance: number;
}

/** For each glyph of a run, in the order of reading, where its cluster starts. A mark goes with the glyph before it. */
export function traceOffsets(characters: string, glyphs: readonly Traced[]): number[] {
  const occurrences = new Map<string, number[]>();
  let end = characters.length;
  for (const cluster of clustersOf(characters).reverse()) {
    end -= cluster.length;
    for (const part of partsOf(cluster)) if (!occurrences.get(part)?.push(end)) occurrences.set(part, [end]);
  }
  let offset = 0;
  return glyphs.map(({ source, advance }) => {
    let first = Infinity;
    for (const part of partsOf(source)) first = Math.min(first, occurrences.get(part)?.pop() ?? Infinity);
    if (first < Infinity && advance !== 0) offset = first;
    return offset;
  });
}

/** Nothing in ASCII has parts, and normalizing is slow. */
const partsOf = (characters: string) =>
  characters.length === 1 && characters < '\x80' ? characters : characters.normalize('NFD');
