import { type Area, Areas } from '../outlines/areas.ts';
import type { Contour } from '../outlines/contour.ts';
import { Edge } from '../outlines/edge.ts';
import { facesOf } from '../outlines/faces.ts';
import { signedArea } from '../outlines/measures.ts';
import { outline } from '../outlines/outline.ts';
import { edgesOf, loopOf } from '../outlines/quadrants.ts';
import { contains } from '../queries/evaluate.ts';
import { joinContours } from './join.ts';
import { distinctLoops, withoutOverlaps } from './overlaps.ts';

/** Edges are made one within this share of the widest gap. More would flatten small arcs. */
const SNAP = 1 / 8;

/** Marks the edges of lines, as against those of loops, through an arrangement. */
const LINE_WEIGHT = 2;

/** Sorts what is drawn into the edges of parts, where a loop inside another is a hole, and all other lines. Each is there once. */
export function findParts(drawn: readonly Contour[], maxGap: number): { contours: Area; lines: Contour[] } {
  const closed = distinctLoops(
    drawn.filter((one) => one.closed).flatMap((loop) => onceAround(loop, maxGap)),
    maxGap,
  );
  const open = drawn.filter((one) => !one.closed);
  const { loops, lines } = joinContours([...closed, ...withoutOverlaps(open, closed, maxGap)], maxGap);
  const snap = SNAP * maxGap;
  const areas = new Areas(snap);
  let contours = areas.exclude([loops]);
  if (lines.length > 0) {
    // Lines that overshoot one another enclose something too, alone or with the side of a part.
    const outsides = facesOf('outline', reaching(lines, maxGap), snap).map(loopOf);
    contours = areas.exclude([contours, outsides.filter((loop) => signedArea(loop) < -(maxGap ** 2))]);
    contours = areas.exclude([contours, annexes(contours, withoutOverlaps(lines, contours, maxGap), maxGap)]);
  }
  const rest = joinContours(withoutOverlaps([...closed, ...loops, ...lines], contours, maxGap), maxGap);
  return { contours, lines: [...rest.lines, ...rest.loops] };
}

/** A loop that goes round twice would cancel itself. */
function onceAround(loop: Contour, maxGap: number): Contour[] {
  const once = withoutOverlaps([loop], [], maxGap);
  const { loops, lines } = once[0] === loop ? { loops: once, lines: [] } : joinContours(once, maxGap);
  return loops.length === 1 && lines.length === 0 ? loops : [loop];
}

/** The edges of lines, carried on a little at each end, since an end may stop just short of what it meets. */
function reaching(lines: readonly Contour[], gap: number): Edge[] {
  const stubBefore = ({ startX, startY, tangentX, tangentY }: Edge) =>
    new Edge(startX - gap * tangentX, startY - gap * tangentY, startX, startY, 0);
  return lines.flatMap((line) => {
    const edges = edgesOf([line]);
    const all = [stubBefore(edges[0]), ...edges, stubBefore(edges[edges.length - 1].reversed())];
    for (const edge of all) edge.weight = LINE_WEIGHT;
    return all;
  });
}

/** The rooms that lines enclose against the outside of parts. That is how a shared edge looks if it is drawn once. */
function annexes(parts: Area, lines: readonly Contour[], gap: number): Contour[] {
  if (lines.length === 0 || parts.length === 0) return [];
  const taken = outline({ contours: parts.filter((loop) => signedArea(loop) > 0) });
  const isFreeLine = (edge: Edge) =>
    Math.abs(edge.weight) === LINE_WEIGHT && !contains(taken, ...edge.pointAt(0.5));
  const lengthOf = (edges: Edge[]) => edges.reduce((sum, { chord }) => sum + chord, 0);
  return facesOf('outline', [...edgesOf(parts), ...reaching(lines, gap)], SNAP * gap)
    .filter((face) => lengthOf(face.filter(isFreeLine)) > 8 * gap)
    .map(loopOf)
    .filter((loop) => signedArea(loop) > 0);
}
