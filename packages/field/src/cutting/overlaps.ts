// A line that is cut twice burns. Drawings repeat lines in whole or in part, and seldom with the same points.

import { BoxIndex } from '../bounds/box-index.ts';
import type { Contour } from '../outlines/contour.ts';
import { Edge } from '../outlines/edge.ts';
import { boxOfContour } from '../outlines/measures.ts';
import { edgesOf } from '../outlines/quadrants.ts';
import { clamp, type Vec2 } from '../scalar.ts';
import { STEPS, spend } from '../tree/work.ts';

/** A stretch of an edge, in shares of its chord. */
type Span = readonly [from: number, to: number];

/**
 * Contours without the stretches that run within `gap` of `drawn`, or of what comes before them. One that loses
 * nothing is given back as it is, and what is left of any other is open.
 */
export function withoutOverlaps(
  contours: readonly Contour[],
  drawn: readonly Contour[],
  gap: number,
): Contour[] {
  const lists = contours.map((contour) => edgesOf([contour]));
  const earlier = edgesOf(drawn);
  const edges = earlier.concat(lists.flat());
  const index = new BoxIndex(edges.map(({ box }) => box));
  let place = earlier.length;
  return contours.flatMap((contour, number) => {
    const covers = lists[number].map((edge) => {
      const own = place++;
      return index
        .meeting(edge.box, gap)
        .flatMap((other) => (other < own && spanAlong(edge, edges[other], gap)) || []);
    });
    if (covers.every(({ length }) => length === 0)) return lists[number].length > 0 ? contour : [];
    return chain(lists[number].flatMap((edge, at) => uncovered(edge, covers[at], gap)));
  });
}

/** The stretch of an edge along which another runs, in a list, or nothing. */
function spanAlong(edge: Edge, other: Edge, gap: number): Span[] | undefined {
  spend(STEPS.box);
  const ends = [edge.share(other.startX, other.startY), edge.share(other.endX, other.endY)];
  const [from, to] = [Math.min(...ends), Math.max(...ends)].map((share) => clamp(share, 0, 1));
  // Less than this is where two edges meet, or cross.
  const least = Math.min(2 * gap, edge.chord / 4, 0.9 * other.chord);
  const isNear = (share: number) => other.distanceTo(...edge.pointAt(share)) <= gap;
  return (to - from) * edge.chord > least && [from, (from + to) / 2, to].every(isNear)
    ? [[from, to]]
    : undefined;
}

function uncovered(edge: Edge, covers: Span[], gap: number): Edge[] {
  if (covers.length === 0) return [edge];
  const pointAt = (share: number): Vec2 => (share === 1 ? [edge.endX, edge.endY] : edge.pointAt(share));
  const parts: Edge[] = [];
  let done = 0;
  for (const [from, to] of [...covers.sort((a, b) => a[0] - b[0]), [1, 1]]) {
    if ((from - done) * edge.chord > 2 * gap)
      parts.push(new Edge(...pointAt(done), ...pointAt(from), edge.curvature));
    done = Math.max(done, to);
  }
  return parts;
}

function chain(edges: readonly Edge[]): Contour[] {
  const chains: { points: Vec2[]; bulges: number[]; closed: false }[] = [];
  for (const [at, { startX, startY, endX, endY, bulge }] of edges.entries()) {
    if (edges[at - 1]?.endX !== startX || edges[at - 1].endY !== startY)
      chains.push({ points: [[startX, startY]], bulges: [], closed: false });
    chains[chains.length - 1].points.push([endX, endY]);
    chains[chains.length - 1].bulges.push(bulge);
  }
  return chains;
}

/** Loops without those that repeat an earlier one. A tile that shares each side with another tile is no repeat. */
export function distinctLoops(loops: readonly Contour[], gap: number): Contour[] {
  const boxes = loops.map(boxOfContour);
  const corners = new BoxIndex(boxes.map(([left, top]) => [left, top, left, top]));
  const isKept: boolean[] = [];
  for (const [own, [left, top, right, bottom]] of boxes.entries()) {
    const isRepeatOf = (other: number) =>
      isKept[other] &&
      Math.max(Math.abs(boxes[other][2] - right), Math.abs(boxes[other][3] - bottom)) <= gap &&
      withoutOverlaps([loops[own]], [loops[other]], gap).length === 0;
    isKept[own] = !corners.meeting([left, top, left, top], gap).some(isRepeatOf);
  }
  return loops.filter((_, at) => isKept[at]);
}
