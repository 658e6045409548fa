import type { Contour } from '@isofield/field';
import { IDENTITY, type Matrix, multiply } from '@isofield/field/internal/geometry';
import { parseColor, roleOfLayer, toHex } from '@isofield/scene/internal/drawings';
import { fitPath } from '../../contours.ts';
import type { FitOptions } from '../../subpaths.ts';
import type { Element } from '../document/element.ts';
import type { Report } from '../document/report.ts';
import type { Paint, Style } from '../style/properties.ts';
import { determinantOf, type Item } from '../tree/item.ts';

/** One subpath, with what tells a cutter's software which job it belongs to. */
export interface DrawnLine {
  readonly contour: Contour;
  /** Of its stroke or, if it has none, of its fill. */
  readonly color: string;
  readonly hasStroke: boolean;
  readonly fill?: string;
  /** The element, as it is drawn this time. */
  readonly item: Item;
  /** The name of the file's layer that it is on. */
  readonly layer?: string;
}

/** A gradient counts as black. */
function colorOf({ server, color }: Paint, style: Style): string | undefined {
  if (server || color.startsWith('context-')) return '#000000';
  return color === 'none'
    ? undefined
    : toHex(parseColor('fromSVG', color === 'currentcolor' ? style.color : color));
}

/** Inkscape marks its layers. Other programs write them as plain groups, so there only a job's name counts. */
function layerNameOf({ name, attributes }: Element): string | undefined {
  const label = attributes['inkscape:label'] ?? attributes['data-name'] ?? attributes.id;
  return name === 'g' && label && (attributes['inkscape:groupmode'] === 'layer' || roleOfLayer(label))
    ? label
    : undefined;
}

export function drawnLines(root: Item, fit: FitOptions, report: Report): DrawnLine[] {
  function visit(item: Item, outer: Matrix, layer?: string): DrawnLine[] {
    const { element, style, segments, children, clip, mask, matrix } = item;
    const transform = multiply(outer, matrix);
    if (determinantOf(transform) === 0) return [];
    if (clip || mask) report.warn(element, `its ${clip ? 'clip path' : 'mask'} is ignored, as paint is`);
    if (!segments) return children.flatMap((child) => visit(child, transform, layerNameOf(element) ?? layer));
    const [fill, stroke] = [colorOf(style.fill, style), colorOf(style.stroke, style)];
    const color = stroke ?? fill;
    if (!color) {
      report.warn(element, 'it has neither fill nor stroke, and is left out');
      return [];
    }
    const contours = report.attempt(element, () => fitPath(segments, { ...fit, transform })) ?? [];
    // A fill closes its own outline. A lone line is never meant as one.
    const isArea = ({ points, bulges }: Contour) => !stroke && (points.length > 2 || bulges?.some(Boolean));
    return contours.map((one) => ({
      contour: isArea(one) ? close(one) : one,
      color,
      hasStroke: !!stroke,
      item,
      fill,
      layer,
    }));
  }
  return visit(root, IDENTITY);
}

function close({ points, bulges, closed }: Contour): Contour {
  return {
    points,
    bulges: bulges && points.map((_, at) => (closed || at < points.length - 1 ? bulges[at] : 0)),
    closed: true,
  };
}
