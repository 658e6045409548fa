import { hypot, type Vec2 } from '../scalar.ts';
import type { Edge } from './edge.ts';
import { addEdges } from './quadrants.ts';
import type { Piece } from './table.ts';

/** A turn smaller than this is no corner, and one this close to a half turn can't be rounded. */
const SLIGHTEST_TURN = 1e-9;

const line = (start: Vec2, end: Vec2): Piece => [...start, ...end, 0];

/**
 * The clockwise turn at a corner, from −π to π.
 * @vector before beforeX beforeY
 * @vector corner x y
 * @vector after afterX afterY
 */
export function turnAt(
  beforeX: number,
  beforeY: number,
  x: number,
  y: number,
  afterX: number,
  afterY: number,
): number {
  const across = (x - beforeX) * (afterY - y) - (y - beforeY) * (afterX - x);
  return Math.atan2(across, (x - beforeX) * (afterX - x) + (y - beforeY) * (afterY - y));
}

/** How much of each of its edges a corner takes, per unit of radius. */
export function cornerTake(turn: number): number {
  return Math.abs(turn) >= Math.PI - SLIGHTEST_TURN ? 0 : Math.tan(Math.abs(turn) / 2);
}

/** How far along its edges a corner's arc starts. It shares each edge with the corner at the other end. */
export function cornerCut(
  radius: number,
  take: number,
  lengthIn: number,
  takeBefore: number,
  lengthOut: number,
  takeAfter: number,
): number {
  if (take === 0) return 0;
  return take * Math.min(radius, lengthIn / (take + takeBefore), lengthOut / (take + takeAfter));
}

function turnsOf(points: readonly Vec2[], isClosed: boolean): number[] {
  return points.map((point, index) =>
    isClosed || (index > 0 && index < points.length - 1)
      ? turnAt(...(points.at(index - 1) as Vec2), ...point, ...points[(index + 1) % points.length])
      : Math.PI,
  );
}

/** The points at which a chain turns or ends. */
export function withoutStraights(chain: readonly Vec2[], isClosed: boolean): Vec2[] {
  const turns = turnsOf(chain, isClosed);
  return chain.filter((_, index) => Math.abs(turns[index]) > SLIGHTEST_TURN);
}

/** The pieces of a chain of points, with each corner rounded by as much of `radius` as its two edges have room for. */
export function roundCorners(chain: readonly Vec2[], isClosed: boolean, radius: number): Piece[] {
  const points = radius > 0 ? withoutStraights(chain, isClosed) : chain;
  const turns = turnsOf(points, isClosed);
  const takes = turns.map(cornerTake);

  const corners = points.map((point, index): { start: Vec2; end: Vec2; arcs: Piece[] } => {
    if (radius === 0 || takes[index] === 0) return { start: point, end: point, arcs: [] };
    const edges = [index + points.length - 1, index + 1].map((other) => {
      const [x, y] = points[other % points.length];
      const length = hypot(x - point[0], y - point[1]);
      return {
        dx: (x - point[0]) / length,
        dy: (y - point[1]) / length,
        length,
        take: takes[other % points.length],
      };
    });
    const [before, after] = edges;
    const taken = cornerCut(radius, takes[index], before.length, before.take, after.length, after.take);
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
