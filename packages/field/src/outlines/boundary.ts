import { Arrangement } from './arrangement.ts';
import type { Contour } from './contour.ts';
import type { FillRule } from './contour-options.ts';
import type { Edge } from './edge.ts';
import { Effort } from './effort.ts';
import { chainLoops } from './loops.ts';
import { edgesOf } from './quadrants.ts';
import { leftWindings } from './windings.ts';

/** Things count as touching within this share of a shape's size, or of its distance from the origin. */
const SNAP_OF_SIZE = 1e-8;
const SNAP_OF_DISTANCE = 1e-12;

/** How often edges are arranged before the snap grows fourfold, and how often in all. */
const ROUNDS_PER_SNAP = 3;
const MAX_ROUNDS = 24;

/** A fill rule, or a test of whether a winding number is inside. */
type Rule = FillRule | ((winding: number) => boolean);

const RULES = {
  nonzero: (winding: number) => winding !== 0,
  evenodd: (winding: number) => winding % 2 !== 0,
};

/**
 * The loops around what closed contours fill, with the fill on their right. Edges with the same fill on both sides are
 * no part of them. Each loop closes exactly.
 */
export function boundaryOf(
  owner: string,
  contours: readonly Contour[],
  fillRule: Rule,
  leastSnap = 0,
): Edge[][] {
  let edges = edgesOf(contours);
  let snap = Math.max(snapFor(edges), leastSnap);
  const effort = new Effort(owner, edges.length);
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const arrangement = new Arrangement(edges, snap, effort);
    edges = arrangement.edges;
    if (edges.length === 0) return [];
    const isLast = round % ROUNDS_PER_SNAP === 0;
    // A wrong winding number leaves a loose end, so loops that close are the check on all of this.
    const loops =
      (arrangement.isSettled || isLast) &&
      chainLoops(bordering(arrangement, fillRule), arrangement.vertices.count);
    if (loops) return loops;
    if (isLast) snap *= 4;
  }
  throw new RangeError(
    `${owner}: its edges are so tangled that they pass the limit of ${MAX_ROUNDS} rounds of snapping`,
  );
}

function snapFor(edges: readonly Edge[]): number {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { startX, startY } of edges) {
    minX = Math.min(minX, startX);
    minY = Math.min(minY, startY);
    maxX = Math.max(maxX, startX);
    maxY = Math.max(maxY, startY);
  }
  const size = Math.max(maxX - minX, maxY - minY, 1e-30);
  return Math.max(SNAP_OF_SIZE * size, SNAP_OF_DISTANCE * Math.max(-minX, -minY, maxX, maxY));
}

/** The edges that have the fill on just one side, turned to have it on their right. */
function bordering(arrangement: Arrangement, fillRule: Rule): Edge[] {
  const isFilled = typeof fillRule === 'string' ? RULES[fillRule] : fillRule;
  const windings = leftWindings(arrangement);
  const border: Edge[] = [];
  arrangement.edges.forEach((edge, index) => {
    const isRightFilled = isFilled(windings[index] + edge.weight);
    if (isRightFilled !== isFilled(windings[index])) border.push(isRightFilled ? edge : edge.reversed());
  });
  return border;
}
