import { largestStretch, type Matrix } from '@isofield/field/internal/geometry';
import type { PathStroke } from '../../options.ts';
import type { Report } from '../document/report.ts';
import { dashesOf } from '../tree/dashes.ts';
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
  return {
    width: unit * measureAt(item, style['stroke-width']),
    cap: style['stroke-linecap'],
    join: style['stroke-linejoin'],
    miterLimit: Math.max(style['stroke-miterlimit'], 1),
    ...dashesOf(item, segments, unit),
  };
}
