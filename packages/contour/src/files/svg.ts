import type { Bounds, ColorValue, Contour } from '@isofield/field';
import { checkPositive, hypot } from '@isofield/field/internal';
import { checkBounds, parseColor } from '@isofield/scene/internal';
import { edgesOf, rounder, type ToDXFOptions, toSheet } from './sheet.ts';

/** What {@link toSVG} takes. */
export interface ToSVGOptions extends ToDXFOptions {
  /** The page, in the field's units. By default it just holds the contours and their stroke. */
  readonly bounds?: Bounds;
  /** Fills the closed contours. Default none. */
  readonly fill?: ColorValue;
  /** The colour of the lines. Default black, or none if there is a fill. */
  readonly stroke?: ColorValue;
  /** In millimetres. Default 0.1. */
  readonly strokeWidth?: number;
}

/**
 * An SVG file whose size is in millimetres and whose coordinates are the field's. The contours are one path, stroked
 * thinly as cutters expect. Arcs are fitted as by `fitArcs`.
 */
export function toSVG(contours: readonly Contour[], options: ToSVGOptions = {}): string {
  const sheet = toSheet('toSVG', contours, options, ['bounds', 'fill', 'stroke', 'strokeWidth']);
  const { mmPerUnit, extent } = sheet;
  const { fill, stroke = fill === undefined ? 'black' : undefined } = options;
  const width = checkPositive('toSVG: strokeWidth', options.strokeWidth ?? 0.1) / mmPerUnit;
  const isFlat = extent[0] === extent[2] || extent[1] === extent[3];
  const pad = stroke === undefined && !isFlat ? 0 : width / 2;
  if (options.bounds !== undefined) checkBounds('toSVG: bounds', options.bounds);
  const page = options.bounds ?? [extent[0] - pad, extent[1] - pad, extent[2] + pad, extent[3] + pad];
  const round = rounder(sheet.contours.length > 0 ? extent : page);
  const view = [page[0], page[1], page[2] - page[0], page[3] - page[1]];
  const [mmWide, mmHigh] = view.slice(2).map(rounder(page, mmPerUnit));
  const filled = paint('fill', fill);
  const lines = `${paint('stroke', stroke)} stroke-width="${round(width)}" stroke-linejoin="round"`;
  const paths = [true, false].flatMap((closed) => {
    const data = sheet.contours.filter((one) => one.closed === closed).map((one) => pathData(one, round));
    return data.length > 0
      ? `  <path ${closed ? filled : 'fill="none"'} ${lines} d="${data.join('\n')}"/>\n`
      : [];
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${mmWide}mm" height="${mmHigh}mm" viewBox="${view.map(round).join(' ')}">\n${paths.join('')}</svg>\n`;
}

/** In hexadecimal, which every program reads. */
function paint(name: string, color: ColorValue | undefined): string {
  if (color === undefined) return `${name}="none"`;
  const [red, green, blue, alpha] = parseColor(`toSVG: ${name}`, color);
  const hex = [red, green, blue].map((share) =>
    Math.round(255 * share)
      .toString(16)
      .padStart(2, '0'),
  );
  return `${name}="#${hex.join('')}"${alpha < 1 ? ` ${name}-opacity="${Number(alpha.toFixed(4))}"` : ''}`;
}

function pathData(contour: Contour, round: (value: number) => number): string {
  const rounded = { ...contour, points: contour.points.map(([x, y]) => [round(x), round(y)] as const) };
  const commands = edgesOf(rounded).map(({ x, y, endX, endY, bulge }) => {
    if (bulge === 0) return `L${endX} ${endY}`;
    // From the rounded ends and with more digits, since near half a turn a slight error moves the centre far.
    const radius = Number(
      ((hypot(endX - x, endY - y) * (1 + bulge * bulge)) / (4 * Math.abs(bulge))).toPrecision(13),
    );
    return `A${radius} ${radius} 0 ${Number(Math.abs(bulge) > 1)} ${Number(bulge > 0)} ${endX} ${endY}`;
  });
  if (contour.closed && commands[commands.length - 1][0] === 'L') commands.pop();
  return `M${rounded.points[0].join(' ')}${commands.join('')}${contour.closed ? 'Z' : ''}`;
}
