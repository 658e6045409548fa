// Each line takes as much as fits. Kerning and joining depend on where a line ends, so each one that is tried is shaped
// whole. The search starts from the length of the line before, which keeps the tries few.
import type { Run } from '../shaping/runs.ts';
import { breaksOf } from './breaks.ts';
import { type Spacing, setLine } from './line.ts';

const SOFT_HYPHEN = '\xad';

/** The spaces that are dropped at the end of a line. No-break spaces are not among them. */
const HANGING = /^[ \u2000-\u2006\u2008-\u200a\u205f\u3000]$/;

/** About how many letters fit in an em. */
const LETTERS_PER_EM = 2;

/** So that a line still fits in its own width, after that was scaled to a size and back. */
const ROUNDING = 1e-12;

/** Breaks a paragraph into lines of at most `maxWidth` ems. A word that is too long is broken between clusters. */
export function wrap(
  paragraph: string,
  clusters: readonly Run[],
  maxWidth: number,
  spacing: Spacing,
): Run[][] {
  if (clusters.length === 0) return [[]];
  const breaks = breaksOf(paragraph);
  const ends = clusters.flatMap(({ index }, at) => (breaks.has(index - clusters[0].index) ? at : []));
  ends.push(clusters.length);

  const lines: Run[][] = [];
  let guess = Math.min(Math.ceil(LETTERS_PER_EM * maxWidth), clusters.length);
  for (let start = 0, first = 0; start < clusters.length; ) {
    const widthTo = (end: number) => setLine(lineOf(clusters, start, end), spacing).width;
    function fits(end: number): boolean {
      // The start of a very long word is enough to tell that it doesn't.
      for (let count = 4 * guess; start + count < end; count *= 2)
        if (widthTo(start + count) > 2 * maxWidth) return false;
      return widthTo(end) <= maxWidth * (1 + ROUNDING);
    }

    while (ends[first] <= start) first++;
    let likely = first;
    while (ends[likely + 1] <= start + guess) likely++;
    const last = lastPassing(first, ends.length - 1, likely, (at) => fits(ends[at]));
    let end =
      last >= first
        ? ends[last]
        : Math.max(lastPassing(start + 1, ends[first], start + guess, fits), start + 1);
    while (HANGING.test(clusters[end]?.characters ?? '')) end++;
    lines.push(lineOf(clusters, start, end));
    [start, guess] = [end, end - start];
  }
  return lines;
}

/** The clusters as a line shows them: with no spaces at its end, and with a hyphen if it breaks at a soft one. */
function lineOf(clusters: readonly Run[], start: number, end: number): Run[] {
  const line = clusters.slice(start, end);
  const last = clusters[end - 1];
  if (last.characters === SOFT_HYPHEN && end < clusters.length && last.face.has('-'))
    return line.with(-1, { ...last, characters: '-' });
  return line.slice(0, line.findLastIndex(({ characters }) => !HANGING.test(characters)) + 1);
}

/** The last number from `low` to `high` that passes, or `low` − 1. It steps out from a guess, and then halves. */
function lastPassing(low: number, high: number, guess: number, passes: (number: number) => boolean): number {
  let [passed, failed] = [low - 1, high + 1];
  for (let next = Math.min(guess, high), step = 1; failed - passed > 1; step *= 2) {
    if (next <= passed || next >= failed) next = (passed + failed) >> 1;
    if (passes(next)) [passed, next] = [next, next + step];
    else [failed, next] = [next, next - step];
  }
  return passed;
}
