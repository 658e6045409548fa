import type { ColorValue, Contour, CutLayer } from '@isofield/field';
import { checkPositive } from '@isofield/field/internal/checks';
import { hypot } from '@isofield/field/internal/geometry';
import { parseColor, toHex } from '@isofield/scene/internal/drawings';
import { rounder, type SheetLayer, type ToDXFOptions, toSheet } from './sheet.ts';

const INKSCAPE = ' xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"';

/** What {@link toSVG} takes. */
export interface ToSVGOptions extends ToDXFOptions {
  /** Fills the closed contours. Default none. */
  readonly fill?: ColorValue;
  /** The colour of the lines. Default black, or none if there is a fill. */
  readonly stroke?: ColorValue;
  /** In millimetres. Default 0.1. */
  readonly strokeWidth?: number;
}

/**
 * An SVG file whose size is in millimetres and whose coordinates are the field's. The contours are one path, stroked
 * thinly as cutters expect, or one for each layer in its own colour. Arcs are fitted as by `fitArcs`.
 */
export function toSVG(paths: readonly Contour[] | readonly CutLayer[], options: ToSVGOptions = {}): string {
  const sheet = toSheet('toSVG', paths, options, ['fill', 'stroke', 'strokeWidth']);
  const { layers, mmPerUnit, extent } = sheet;
  const { fill, stroke = fill === undefined ? 'black' : undefined } = options;
  const width = checkPositive('toSVG: strokeWidth', options.strokeWidth ?? 0.1) / mmPerUnit;
  const isFlat = extent[0] === extent[2] || extent[1] === extent[3];
  const pad = stroke === undefined && !isFlat ? 0 : width / 2;
  const page = options.bounds ?? [extent[0] - pad, extent[1] - pad, extent[2] + pad, extent[3] + pad];
  const round = rounder(layers.some(({ contours }) => contours.length > 0) ? extent : page);
  const view = [page[0], page[1], page[2] - page[0], page[3] - page[1]];
  const [mmWide, mmHigh] = view.slice(2).map(rounder(page, mmPerUnit));

  function pathsOf({ color, isFilled, contours }: SheetLayer): string[] {
    return [false, true].flatMap((closed) => {
      const data = contours.filter((one) => one.closed === closed).map((one) => pathData(one, round));
      const [inside, line] =
        color === undefined
          ? [closed ? fill : undefined, stroke]
          : isFilled && closed
            ? [color]
            : [undefined, color];
      const style = `${paint('fill', inside)} ${paint('stroke', line)} stroke-width="${round(width)}" stroke-linejoin="round"`;
      return data.length > 0 ? `  <path ${style} d="${data.join('\n')}"/>\n` : [];
    });
  }

  const groups = layers.map((layer) => {
    const { name } = layer;
    if (name === undefined) return pathsOf(layer).join('');
    const id = name.replace(/[^\p{L}\p{N}-]|^(?=[\p{N}-])/gu, '_');
    return `<g id="${id}" inkscape:label="${name}" inkscape:groupmode="layer">\n${pathsOf(layer).join('')}</g>\n`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg"${layers[0].name === undefined ? '' : INKSCAPE} width="${mmWide}mm" height="${mmHigh}mm" viewBox="${view.map(round).join(' ')}">\n${groups.join('')}</svg>\n`;
}

function paint(name: string, color: ColorValue | undefined): string {
  if (color === undefined) return `${name}="none"`;
  const rgba = parseColor(`toSVG: ${name}`, color);
  return `${name}="${toHex(rgba)}"${rgba[3] < 1 ? ` ${name}-opacity="${Number(rgba[3].toFixed(4))}"` : ''}`;
}

function pathData(contour: Contour, round: (value: number) => number): string {
  const points = contour.points.map(([x, y]) => [round(x), round(y)]);
  const commands = points.slice(0, contour.closed ? undefined : -1).map(([x, y], index) => {
    const [endX, endY] = points[(index + 1) % points.length];
    const bulge = x === endX && y === endY ? 0 : (contour.bulges?.[index] ?? 0);
    if (bulge === 0) return `L${endX} ${endY}`;
    // From the rounded ends and with more digits, since near half a turn a slight error moves the centre far.
    const radius = Number(
      ((hypot(endX - x, endY - y) * (1 + bulge * bulge)) / (4 * Math.abs(bulge))).toPrecision(13),
    );
    return `A${radius} ${radius} 0 ${Number(Math.abs(bulge) > 1)} ${Number(bulge > 0)} ${endX} ${endY}`;
  });
  if (contour.closed && commands[commands.length - 1][0] === 'L') commands.pop();
  return `M${points[0].join(' ')}${commands.join('')}${contour.closed ? 'Z' : ''}`;
}
