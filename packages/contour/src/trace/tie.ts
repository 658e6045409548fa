import { BOTTOM, type Crossing, LEFT, RIGHT, TOP } from './crossings.ts';
import type { Strands } from './strands.ts';

/**
 * Ties the ends on the cut between two halves, whose ends start at `base` and `middle`. In order along the cut, each
 * belongs with the next: its twin from across the cut, or the other end of a bulge too slight for that side to see.
 */
export function tieEnds(
  ends: Crossing[],
  base: number,
  middle: number,
  isWide: boolean,
  strands: Strands,
): void {
  const onCut: Crossing[] = [];
  let kept = base;
  for (let at = base; at < ends.length; at++) {
    const cutSide = at < middle ? (isWide ? RIGHT : BOTTOM) : isWide ? LEFT : TOP;
    if (ends[at].side === cutSide) onCut.push(ends[at]);
    else ends[kept++] = ends[at];
  }
  while (ends.length > kept) ends.pop();
  if (onCut.length === 0) return;
  if (onCut.length > 2) onCut.sort(isWide ? (a, b) => a.spot.y - b.spot.y : (a, b) => a.spot.x - b.spot.x);
  let waiting = 0;
  for (const end of onCut) {
    const other = onCut[Math.max(waiting - 1, 0)];
    if (waiting === 0 || other.enters === end.enters) onCut[waiting++] = end;
    else {
      waiting--;
      if (end.enters) strands.link(other.sample, end.sample);
      else strands.link(end.sample, other.sample);
    }
  }
}
