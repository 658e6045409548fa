import type { Contour } from '@isofield/field';
import { hypot } from '@isofield/field/internal/geometry';
import { wrapAngle } from '@isofield/field/internal/outlines';
import { ARRIVAL, type Curve, DEPARTURE, WORDS } from '../trace/curve.ts';

/** A vertex that turns further than this is a corner, however short its edges. */
const MOST_SMOOTH_TURN = 1;

/**
 * The curve that a polyline most likely stands for. A vertex is smooth if arcs that leave it in one direction can keep
 * within the tolerance of both its edges. Gives nothing for a polyline too short to have a shape.
 */
export function guessCurve({ points: given, closed }: Contour, tolerance: number): Curve | undefined {
  const points = [...given, ...given.slice(0, closed ? 1 : 0)].filter(
    ([x, y], index, all) => index === 0 || x !== all[index - 1][0] || y !== all[index - 1][1],
  );
  const edges = points.slice(1).map(([x, y], index) => {
    const [dx, dy] = [x - points[index][0], y - points[index][1]];
    return { angle: Math.atan2(dy, dx), length: hypot(dx, dy) };
  });
  const count = edges.length;
  if (count < (closed ? 3 : 2)) return undefined;

  const smooth = points.map((_, vertex): number | undefined => {
    if (!closed && (vertex === 0 || vertex === count)) return undefined;
    const [before, after] = [edges[(vertex + count - 1) % count], edges[vertex % count]];
    const turn = wrapAngle(after.angle - before.angle);
    if (Math.abs(turn) > MOST_SMOOTH_TURN) return undefined;
    // Along the circle through three vertices, or else along the longer edge, as where a side meets a fillet.
    const share = [before.length / (before.length + after.length), before.length > after.length ? 0 : 1].find(
      (one) => Math.abs(turn) * Math.max(one * before.length, (1 - one) * after.length) <= 4 * tolerance,
    );
    return share === undefined ? undefined : before.angle + share * turn;
  });

  /** At a corner, an edge is taken to be an arc that has the direction of its smooth end, if it has one. */
  const mirrored = (edge: number, end: number) => {
    const { angle } = edges[edge];
    return angle + wrapAngle(angle - (smooth[end] ?? angle));
  };
  const samples = new Float64Array(points.length * WORDS);
  for (const [vertex, point] of points.entries()) {
    const [before, after] = [(vertex + count - 1) % count, vertex % count];
    samples.set(point, vertex * WORDS);
    samples[vertex * WORDS + ARRIVAL] = smooth[vertex] ?? mirrored(before, before);
    samples[vertex * WORDS + DEPARTURE] = smooth[vertex] ?? mirrored(after, after + 1);
  }
  return { samples, closed };
}
