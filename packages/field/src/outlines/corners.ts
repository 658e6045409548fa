import { hypot, type Vec2 } from '../scalar.ts';
import type { Edge } from './edge.ts';
import { addEdges } from './quadrants.ts';
import type { Piece } from './table.ts';

/** A turn smaller than this is no corner, and one this close to a half turn can't be rounded. */
const SLIGHTEST_TURN = 1e-9;

const line = (start: Vec2, end: Vec2): Piece => [...start, ...end, 0];

/** The clockwise turn at `corner`, from −π to π. */
function turnAt(before: Vec2, corner: Vec2, after: Vec2): number {
  const [inX, inY, outX, outY] = [
    corner[0] - before[0],
    corner[1] - before[1],
    after[0] - corner[0],
    after[1] - corner[1],
  ];
  return Math.atan2(inX * outY - inY * outX, inX * outX + inY * outY);
}

/** The pieces of a chain of points, with each corner rounded by as much of `radius` as its two edges have room for. */
export function roundCorners(chain: readonly Vec2[], isClosed: boolean, radius: number): Piece[] {
  const turnsOf = (points: readonly Vec2[]) =>
    points.map((point, index) =>
      isClosed || (index > 0 && index < points.length - 1)
        ? turnAt(points.at(index - 1) as Vec2, point, points[(index + 1) % points.length])
        : Math.PI,
    );
  const allTurns = turnsOf(chain);
  const points = radius > 0 ? chain.filter((_, index) => Math.abs(allTurns[index]) > SLIGHTEST_TURN) : chain;
  const turns = turnsOf(points);
  // How much of each of its edges a corner takes, per unit of radius.
  const takes = turns.map((turn) =>
    Math.abs(turn) > Math.PI - SLIGHTEST_TURN ? 0 : Math.tan(Math.abs(turn) / 2),
  );

  const corners = points.map((point, index): { start: Vec2; end: Vec2; arcs: Piece[] } => {
    if (radius === 0 || takes[index] === 0) return { start: point, end: point, arcs: [] };
    const edges = [index + points.length - 1, index + 1].map((other) => {
      const [x, y] = points[other % points.length];
      const length = hypot(x - point[0], y - point[1]);
      return {
        dx: (x - point[0]) / length,
        dy: (y - point[1]) / length,
        room: length / (takes[index] + takes[other % points.length]),
      };
    });
    const fitted = Math.min(radius, edges[0].room, edges[1].room);
    const taken = fitted * takes[index];
    const [start, end] = edges.map(({ dx, dy }): Vec2 => [point[0] + taken * dx, point[1] + taken * dy]);
    const arcs: Edge[] = [];
    addEdges(arcs, start, end, Math.tan(turns[index] / 4));
    return { start, end, arcs: arcs.map((arc) => arc.toPiece()) };
  });

  return corners.flatMap(({ end, arcs }, index) => {
    const next = corners[index + 1] ?? (isClosed || index === 0 ? corners[0] : undefined);
    return next ? [...arcs, line(end, next.start)] : arcs;
  });
}
