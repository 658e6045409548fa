import { hypot, type Vec2 } from '../scalar.ts';
import type { Piece } from './table.ts';

const QUARTER = 1.5707963267948966;

/** A turn smaller than this is no corner, and one this close to a half turn can't be rounded. */
const SLIGHTEST_TURN = 1e-9;

const line = (start: Vec2, end: Vec2): Piece => [...start, ...end, 0, 0, 0];

/** The clockwise turn at `corner`, from −π to π. */
export function turnAt(before: Vec2, corner: Vec2, after: Vec2): number {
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
    const inward = Math.sign(turns[index]) * fitted;
    const center: Vec2 = [end[0] - inward * edges[1].dy, end[1] + inward * edges[1].dx];
    return { start, end, arcs: splitArc(start, end, center, fitted, turns[index]) };
  });

  return corners.flatMap(({ end, arcs }, index) => {
    const next = corners[index + 1] ?? (isClosed || index === 0 ? corners[0] : undefined);
    return next ? [...arcs, line(end, next.start)] : arcs;
  });
}

/** An arc as pieces, split wherever it is level or upright. */
function splitArc(start: Vec2, end: Vec2, center: Vec2, radius: number, sweep: number): Piece[] {
  const direction = Math.sign(sweep);
  const from = Math.atan2(start[1] - center[1], start[0] - center[0]) / QUARTER;
  const joints = [start];
  const first = direction * Math.ceil(direction * from + SLIGHTEST_TURN);
  for (
    let quarter = first;
    Math.abs(quarter - from) < Math.abs(sweep) / QUARTER - SLIGHTEST_TURN;
    quarter += direction
  ) {
    joints.push([
      center[0] + radius * Math.cos(quarter * QUARTER),
      center[1] + radius * Math.sin(quarter * QUARTER),
    ]);
  }
  return joints.map((joint, index) => [...joint, ...(joints[index + 1] ?? end), ...center, radius]);
}
