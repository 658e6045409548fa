// Two edges that lie on each other do so from an end of one of them. So a seam is looked for near both ends of each
// edge, and in its middle in case something covers those.
import type { Bounds } from '../bounds/box.ts';
import { BoxIndex } from '../bounds/box-index.ts';
import type { Evaluator } from '../evaluation/evaluator.ts';
import type { Edge } from '../outlines/edge.ts';
import { edgesOf } from '../outlines/quadrants.ts';
import type { Body } from '../tree/node.ts';
import { evenSample, sampleAtoms } from './sample-atoms.ts';
import type { Solids } from './solids.ts';

/** Where along an edge to look. A seam must also be there a little further on, or edges merely cross or touch. */
const SHARES = [0.001, 0.4567, 0.997];
const FURTHER = [0.001, 0.002];

/** Edges abut within a few roundings of a `Float32Array`, but never across a gap that shows beside the smallest shape. */
const [GAP_OF_WHOLE, GAP_OF_SMALLEST] = [3e-7, 3e-4];

/** A crowd may have no seam at all, and must not pay much to learn that. So only this many edges are tried. */
const MOST_EDGES = 4096;

/** And only this many shapes are traced. Boxes, outlines and shapes that have been traced before need none. */
const MOST_TRACED = 8;

/**
 * Looks for a stretch along which a solid is zero, with the same side on both hands. If there is one, it gives the gap
 * within which edges abut.
 */
export function findSeam(solids: Solids, node: Body, frame: Bounds): number | undefined {
  const { atoms, isAll } = sampleAtoms(solids, node, frame);
  if (atoms.length < 2) return undefined;
  const boxes = atoms.map((atom) => solids.boxOf(atom));
  const gap = boxes.reduce(
    (least, box) => {
      const own = GAP_OF_SMALLEST * Math.min(box[2] - box[0], box[3] - box[1]);
      return own > 0 ? Math.min(least, own) : least;
    },
    GAP_OF_WHOLE * Math.max(frame[2] - frame[0], frame[3] - frame[1]),
  );
  const index = new BoxIndex(boxes);
  let evaluator: Evaluator | undefined;

  /** The values to either side of an edge, if they are on the same side of zero. */
  function flanks(edge: Edge, share: number): number[] | undefined {
    evaluator ??= solids.evaluatorOf(node);
    const [x, y] = edge.pointAt(share);
    if (Math.abs(evaluator.valueAt(x, y, 0)) > gap) return undefined;
    // The slope of the edge's own equation.
    const normalX = edge.tangentY + edge.curvature * (x - edge.startX);
    const normalY = edge.curvature * (y - edge.startY) - edge.tangentX;
    const left = evaluator.valueAt(x + 4 * gap * normalX, y + 4 * gap * normalY, 0);
    const right = evaluator.valueAt(x - 4 * gap * normalX, y - 4 * gap * normalY, 0);
    return left * right > 0 ? [left, right] : undefined;
  }

  function isSeam(edge: Edge, share: number): boolean {
    const first = flanks(edge, share);
    const isSame = (value: number, side: number) => Math.abs(value - (first as number[])[side]) < 4e-3 * gap;
    return !!first && FURTHER.every((more) => flanks(edge, share + more)?.every(isSame));
  }

  let edgesLeft = MOST_EDGES;
  const lastTrace = solids.traces + MOST_TRACED;
  for (const own of likeliestFirst(boxes, gap)) {
    const others = index.meeting(boxes[own], gap).flatMap((other) => (other === own ? [] : [boxes[other]]));
    if (isAll && others.length === 0) continue;
    const isNearOther = ([x, y]: readonly number[]) =>
      !isAll || others.some((box) => Math.max(box[0] - x, box[1] - y, x - box[2], y - box[3]) <= gap);
    const edges = edgesOf(solids.areaOfAtom(atoms[own], frame, solids.traces < lastTrace) ?? []);
    for (const at of evenSample(edges.length, MOST_EDGES / 2)) {
      if (SHARES.some((share) => isNearOther(edges[at].pointAt(share)) && isSeam(edges[at], share)))
        return gap;
    }
    edgesLeft -= edges.length + others.length / 8 + 1;
    if (edgesLeft < 0) break;
  }
  return undefined;
}

/** The numbers of some boxes. Those come first that have most sides in line with another's, as tiles and flush cuts do. */
function likeliestFirst(boxes: readonly Bounds[], gap: number): number[] {
  const scores = boxes.map(() => 0);
  for (const axis of [0, 1]) {
    const sides = boxes.flatMap((box, own) => [box[axis], box[axis + 2]].map((place) => ({ own, place })));
    sides.sort((a, b) => a.place - b.place);
    for (const [at, { own, place }] of sides.entries())
      if ([sides[at - 1], sides[at + 1]].some((other) => Math.abs(other?.place - place) <= gap))
        scores[own]++;
  }
  return [...boxes.keys()].sort((a, b) => scores[b] - scores[a]);
}
