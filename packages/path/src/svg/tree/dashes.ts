import { fitPath } from '../../contours.ts';
import type { PathStroke } from '../../options.ts';
import type { Segment } from '../../segment.ts';
import { type Length, readRatio } from '../style/values.ts';
import type { Place } from './item.ts';
import { measureAt } from './lengths.ts';

/** A shape's dashes in its own units, if it has any. `unit` is the size of those that its stroke is given in. */
export function dashesOf(
  place: Place,
  segments: readonly Segment[],
  unit = 1,
): Pick<PathStroke, 'dashes' | 'dashOffset'> {
  const { 'stroke-dasharray': dashes, 'stroke-dashoffset': offset } = place.style;
  if (!dashes.some(({ value }) => value > 0)) return {};
  const pathLength = readRatio(place.element.attributes.pathLength ?? '') ?? 0;
  const scale = pathLength > 0 ? lengthOf(segments) / pathLength : unit;
  const along = (length: Length) => scale * measureAt(place, length);
  return { dashes: dashes.map(along), dashOffset: along(offset) };
}

/** About how many dashes a shape has, and how many lengths describe them. */
export function countDashes(place: Place, segments: readonly Segment[]): number {
  const { server, color } = place.style.stroke;
  const { dashes = [] } = server || color !== 'none' ? dashesOf(place, segments) : {};
  const period = dashes.reduce((sum, length) => sum + length, 0);
  return period > 0 ? dashes.length * (1 + lengthOf(segments) / period / 2) : 0;
}

function lengthOf(segments: readonly Segment[]): number {
  let length = 0;
  for (const { points, bulges, closed } of fitPath(segments)) {
    for (let at = 0; at < points.length - (closed ? 0 : 1); at++) {
      const [[x, y], [nextX, nextY]] = [points[at], points[(at + 1) % points.length]];
      const halfSweep = 2 * Math.atan(bulges?.[at] ?? 0);
      length += Math.hypot(nextX - x, nextY - y) * (halfSweep ? halfSweep / Math.sin(halfSweep) : 1);
    }
  }
  return length;
}
