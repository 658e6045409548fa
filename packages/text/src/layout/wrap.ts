// Each line takes as much as fits. Kerning and joining depend on where a line ends, so only shaping it whole tells. That
// is slow, so the widths of its words, each shaped alone and mostly remembered, tell which lines are worth trying.
import type { Run } from '../shaping/runs.ts';
import { breaksOf } from './breaks.ts';
import { type Spacing, setLine } from './line.ts';

const SOFT_HYPHEN = '\xad';

/** The spaces that are dropped at the end of a line. No-break spaces are not among them. */
const HANGING = /^[ \u2000-\u2006\u2008-\u200a\u205f\u3000]$/;

/** How much narrower than its words a line may come out, as a share and then in ems. */
const KERNING_SHARE = 0.05;
const KERNING_EMS = 0.5;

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
  const pens = estimatePens(clusters, ends, spacing);

  const lines: Run[][] = [];
  for (let start = 0, first = 0; start < clusters.length; ) {
    const estimate = (end: number) => pens[trimmed(clusters, start, end)] - pens[start];
    const fits = (end: number) =>
      estimate(end) <= maxWidth * (1 + KERNING_SHARE) + KERNING_EMS + Math.max(spacing.letterSpacing, 0) &&
      setLine(lineOf(clusters, start, end), spacing).width <= maxWidth * (1 + ROUNDING);
    function lastFitting(low: number, high: number, endOf: (at: number) => number): number {
      const guess = lastPassing(low, high, low, (at) => estimate(endOf(at)) <= maxWidth);
      return lastPassing(low, high, Math.max(guess, low), (at) => fits(endOf(at)));
    }

    while (ends[first] <= start) first++;
    const last = lastFitting(first, ends.length - 1, (at) => ends[at]);
    let end =
      last >= first
        ? ends[last]
        : Math.max(
            lastFitting(start + 1, ends[first], (at) => at),
            start + 1,
          );
    while (HANGING.test(clusters[end]?.characters ?? '')) end++;
    lines.push(lineOf(clusters, start, end));
    start = end;
  }
  return lines;
}

/** About where the pen would be before each cluster, and after the last, if they were all on one line. */
function estimatePens(clusters: readonly Run[], ends: readonly number[], spacing: Spacing): number[] {
  const advances = new Map<number, number>();
  for (const [word, end] of ends.entries()) {
    for (const { index, advance } of setLine(clusters.slice(ends[word - 1] ?? 0, end), spacing).glyphs)
      if (advance !== 0) advances.set(index, (advances.get(index) ?? 0) + advance + spacing.letterSpacing);
  }
  const pens = [0];
  for (const [at, { index }] of clusters.entries()) pens.push(pens[at] + (advances.get(index) ?? 0));
  return pens;
}

/** Where a line ends without the spaces at its end. */
function trimmed(clusters: readonly Run[], start: number, end: number): number {
  let kept = end;
  while (kept > start && HANGING.test(clusters[kept - 1].characters)) kept--;
  return kept;
}

/** The clusters as a line shows them: with no spaces at its end, and with a hyphen if it breaks at a soft one. */
function lineOf(clusters: readonly Run[], start: number, end: number): Run[] {
  const line = clusters.slice(start, trimmed(clusters, start, end));
  const last = clusters[end - 1];
  if (last.characters === SOFT_HYPHEN && end < clusters.length && last.face.has('-'))
    return line.with(-1, { ...last, characters: '-' });
  return line;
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
