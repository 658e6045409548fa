import type { Vec2 } from '@isofield/field';
import { fitPath } from '../../contours.ts';
import type { Segment } from '../../segment.ts';

interface Edge {
  readonly from: Vec2;
  readonly segment: Segment;
}

/** A point where a marker can stand. */
export interface Vertex {
  readonly point: Vec2;
  arriving?: Edge;
  leaving?: Edge;
}

export function verticesOf(segments: readonly Segment[]): Vertex[] {
  const vertices: Vertex[] = [];
  let first: Vertex = { point: [0, 0] };
  for (const segment of segments) {
    const point = segment[0] === 'Z' ? first.point : (segment.slice(-2) as Vec2);
    if (segment[0] === 'M') {
      first = { point };
      vertices.push(first);
      continue;
    }
    const last = vertices[vertices.length - 1];
    const isClosedAlready = segment[0] === 'Z' && last.point.every((own, axis) => own === point[axis]);
    const edge: Edge = { from: last.point, segment: segment[0] === 'Z' ? ['L', ...point] : segment };
    const vertex: Vertex = { point, arriving: isClosedAlready ? last.arriving : edge };
    if (!isClosedAlready) last.leaving = edge;
    if (segment[0] === 'Z') [first.arriving, vertex.leaving] = [vertex.arriving, first.leaving];
    vertices.push(vertex);
  }
  return vertices;
}

/** The direction of a path at a vertex: halfway through its turn. */
export function headingAt({ arriving, leaving }: Vertex): number {
  const [before, after] = [arriving && headingOf(arriving, true), leaving && headingOf(leaving, false)];
  if (before === undefined || after === undefined) return before ?? after ?? 0;
  return before + Math.atan2(Math.sin(after - before), Math.cos(after - before)) / 2;
}

function headingOf({ from, segment }: Edge, isAtEnd: boolean): number | undefined {
  const [contour] = fitPath([['M', ...from], segment]);
  if (!contour || contour.points.length < 2) return undefined;
  const at = isAtEnd ? contour.points.length - 2 : 0;
  const [[x, y], [nextX, nextY]] = contour.points.slice(at, at + 2);
  if (x === nextX && y === nextY) return undefined;
  const halfSweep = 2 * Math.atan(contour.bulges?.[at] ?? 0);
  return Math.atan2(nextY - y, nextX - x) + (isAtEnd ? halfSweep : -halfSweep);
}
