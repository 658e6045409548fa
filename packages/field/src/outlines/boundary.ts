import type { Vec2 } from '../scalar.ts';
import { Arrangement, type Edge } from './arrangement.ts';
import type { FillRule } from './contour.ts';
import { turnAt } from './corners.ts';

/** The loops around what a polygon fills. Edges with the same fill on both sides are no part of them. */
export function boundaryOf(loops: readonly (readonly Vec2[])[], fillRule: FillRule): Vec2[][] {
  if (loops.every((points) => points.length < 3)) return [];
  const arrangement = new Arrangement(loops);
  const isFilled = (winding: number) => (fillRule === 'nonzero' ? winding !== 0 : winding % 2 !== 0);
  // From each vertex, the ends of the edges that have the fill on their right.
  const exits = arrangement.vertices.map((): number[] => []);
  for (const edge of arrangement.edges) {
    const [left, right] = windingsBeside(arrangement, edge).map(isFilled);
    if (right && !left) exits[edge.from].push(edge.to);
    if (left && !right) exits[edge.to].push(edge.from);
  }
  return chainLoops(arrangement.vertices, exits);
}

/** The winding numbers to the left and right of an edge, on screen, by a ray from its middle along the axis that it faces. */
function windingsBeside(arrangement: Arrangement, edge: Edge): [number, number] {
  const { vertices, edges } = arrangement;
  const [start, end] = [vertices[edge.from], vertices[edge.to]];
  const along = Math.abs(end[1] - start[1]) >= Math.abs(end[0] - start[0]) ? 0 : 1;
  const across = 1 - along;
  const middle = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
  const ray = [...middle, ...middle];
  ray[2 + along] = Infinity;

  let ahead = 0;
  arrangement.search(ray, (index) => {
    const other = edges[index];
    const [from, to] = [vertices[other.from], vertices[other.to]];
    if (other === edge || from[across] > middle[across] === to[across] > middle[across]) return;
    const share = (middle[across] - from[across]) / (to[across] - from[across]);
    if (from[along] + share * (to[along] - from[along]) > middle[along])
      ahead += Math.sign(to[across] - from[across]) * other.weight;
  });
  const rises = end[across] > start[across];
  const behind = ahead + (rises ? edge.weight : -edge.weight);
  // With y down, +x is to the left of an edge that goes down, and +y to the right of one that goes right.
  return rises === (along === 0) ? [ahead, behind] : [behind, ahead];
}

/** Follows the edges, and where several meet takes the sharpest right turn, which keeps to one filled corner. */
function chainLoops(vertices: readonly Vec2[], exits: number[][]): Vec2[][] {
  const loops: Vec2[][] = [];
  for (const first of exits.keys()) {
    while (exits[first].length > 0) {
      const loop = [vertices[first]];
      for (let at = exits[first].pop(); at !== undefined && at !== first; at = exits[at].pop()) {
        const [before, corner] = [loop[loop.length - 1], vertices[at]];
        exits[at].sort((a, b) => turnAt(before, corner, vertices[a]) - turnAt(before, corner, vertices[b]));
        loop.push(corner);
      }
      loops.push(loop);
    }
  }
  return loops;
}
