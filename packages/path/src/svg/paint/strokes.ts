import { largestStretch, type Matrix } from '@isofield/field/internal';
import { fitPath } from '../../contours.ts';
import type { PathStroke } from '../../options.ts';
import type { Segment } from '../../segment.ts';
import type { Report } from '../document/report.ts';
import { type Length, readRatio } from '../style/values.ts';
import { determinantOf, type Item } from '../tree/item.ts';
import { measureAt } from '../tree/lengths.ts';

/** A shape's stroke in its own units. `matrix` takes those to the scene's, of which `pixel` make a pixel of the page. */
export function strokeOf(item: Item, matrix: Matrix, pixel: number, report: Report): PathStroke {
  const { element, style, segments = [] } = item;
  let unit = 1;
  if (style['vector-effect'] === 'non-scaling-stroke') {
    const scale = Math.sqrt(Math.abs(determinantOf(matrix)));
    if (largestStretch(matrix[0], matrix[1], matrix[2], matrix[3]) > 1.001 * scale)
      report.warn(
        element,
        'its non-scaling stroke has the right width only on average, since it is stretched',
      );
    unit = pixel / scale;
  }
  const stroke = {
    width: unit * measureAt(item, style['stroke-width']),
    cap: style['stroke-linecap'],
    join: style['stroke-linejoin'],
    miterLimit: Math.max(style['stroke-miterlimit'], 1),
  };
  if (!style['stroke-dasharray'].some(({ value }) => value > 0)) return stroke;
  const pathLength = readRatio(element.attributes.pathLength ?? '') ?? 0;
  const dashUnit = pathLength > 0 ? lengthOf(segments) / pathLength : unit;
  const along = (length: Length) => dashUnit * measureAt(item, length);
  return {
    ...stroke,
    dashes: style['stroke-dasharray'].map(along),
    dashOffset: along(style['stroke-dashoffset']),
  };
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
