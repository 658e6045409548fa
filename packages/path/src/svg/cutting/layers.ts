import { type Contour, outline } from '@isofield/field';
import { IDENTITY, type Matrix, multiply } from '@isofield/field/internal';
import { type Layer, layer } from '@isofield/scene';
import { fitPath } from '../../contours.ts';
import type { FitOptions } from '../../subpaths.ts';
import type { Report } from '../document/report.ts';
import type { FromSVGOptions } from '../from-svg.ts';
import type { Paint } from '../style/properties.ts';
import { boxOf, determinantOf, type Item, sizeOf } from '../tree/item.ts';
import { joinContours } from './join.ts';

const isNone = ({ server, color }: Paint) => !server && color === 'none';

/** A drawing as a cutter sees it: the layer `parts`, and `lines` for what doesn't close. */
export function cutLayers(
  root: Item,
  { maxGap, currentColor: color }: FromSVGOptions,
  fit: FitOptions,
  report: Report,
): Layer[] {
  function contoursOf(
    { element, style, segments, children, clip, mask, matrix }: Item,
    outer: Matrix,
  ): Contour[] {
    const transform = multiply(outer, matrix);
    if (determinantOf(transform) === 0) return [];
    if (clip || mask) report.warn(element, `its ${clip ? 'clip path' : 'mask'} is ignored, as paint is`);
    if (!segments) return children.flatMap((child) => contoursOf(child, transform));
    if (isNone(style.fill) && isNone(style.stroke)) {
      report.warn(element, 'it has neither fill nor stroke, and is left out');
      return [];
    }
    const contours = report.within(element, () => fitPath(segments, { ...fit, transform }));
    // A fill closes its own outline. A lone line is never meant as one.
    const isArea = ({ points, bulges }: Contour) =>
      isNone(style.stroke) && (points.length > 2 || bulges?.some(Boolean));
    return contours.map((contour) => (isArea(contour) ? close(contour) : contour));
  }

  const contours = contoursOf(root, IDENTITY);
  if (contours.length === 0) return [];

  const { loops, lines } = joinContours(
    contours,
    maxGap ?? Math.max(...sizeOf(boxOf(root, root.matrix))) / 10_000,
  );
  const layers: Layer[] = [];
  if (loops.length > 0)
    layers.push(layer(outline({ contours: loops, fillRule: 'evenodd' }), { id: 'parts', fill: color }));
  if (lines.length === 0) return layers;
  const { points } = lines[0];
  const [from, to] = [points[0], points[points.length - 1]].map((end) =>
    end.map((own) => Number(own.toPrecision(6))).join(', '),
  );
  const count = `${lines.length} open line${lines.length > 1 ? 's' : ''}`;
  report.warn(undefined, `the layer "lines" has ${count}, such as that from (${from}) to (${to})`);
  return [
    ...layers,
    layer(outline({ contours: lines }), { id: 'lines', stroke: { color: 'red', units: 'pixels' } }),
  ];
}

function close({ points, bulges, closed }: Contour): Contour {
  return {
    points,
    bulges: bulges && points.map((_, at) => (closed || at < points.length - 1 ? bulges[at] : 0)),
    closed: true,
  };
}
