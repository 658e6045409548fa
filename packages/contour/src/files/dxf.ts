import type { Contour, CutLayer } from '@isofield/field';
import { parseColor } from '@isofield/scene/internal/drawings';
import { DxfWriter, LWPolylineFlags, Units } from '@tarikjabiri/dxf';
import { rounder, type ToDXFOptions, toSheet } from './sheet.ts';

/** Some of AutoCAD's numbered colours, which is all that many cutters read. Number 7 is black on paper. */
const NUMBERED = {
  red: 1,
  yellow: 2,
  lime: 3,
  cyan: 4,
  blue: 5,
  magenta: 6,
  black: 7,
  gray: 8,
  silver: 9,
  darkorange: 30,
  green: 94,
  purple: 214,
};

/**
 * A DXF file in millimetres, with one polyline of lines and arcs for each contour. DXF's y runs up from the page's lower
 * left corner, so the picture stays upright. Arcs are fitted as by `fitArcs`.
 */
export function toDXF(paths: readonly Contour[] | readonly CutLayer[], options: ToDXFOptions = {}): string {
  const { layers, extent, mmPerUnit } = toSheet('toDXF', paths, options);
  const toMillimetres = rounder(extent, mmPerUnit);
  const [left, , , bottom] = options.bounds ?? extent;
  const place = (x: number, y: number) => ({ x: toMillimetres(x - left), y: toMillimetres(bottom - y) });
  const file = new DxfWriter();
  file.setUnits(Units.Millimeters);
  // Text is UTF-8 in this version of the format, but some readers only see that if the header has a code page too.
  file.setVariable('$DWGCODEPAGE', { 3: 'ANSI_1252' });
  file.setVariable('$MEASUREMENT', { 70: 1 });
  const [least, most] = [place(extent[0], extent[3]), place(extent[2], extent[1])];
  file.setVariable('$EXTMIN', { 10: least.x, 20: least.y, 30: 0 });
  file.setVariable('$EXTMAX', { 10: most.x, 20: most.y, 30: 0 });
  const taken = new Set<number>();
  for (const { name, color, contours } of layers) {
    if (name !== undefined && color !== undefined) {
      const layer = file.addLayer(name, numberOf(color, taken));
      layer.trueColor = Number.parseInt(color.slice(1), 16);
    }
    for (const { points, bulges, closed } of contours) {
      // A positive bulge turns counterclockwise in DXF.
      const vertices = points.map(([x, y], at) => ({
        point: place(x, y),
        bulge: bulges?.[at] ? -bulges[at] : undefined,
      }));
      file.addLWPolyline(vertices, {
        flags: closed ? LWPolylineFlags.Closed : LWPolylineFlags.None,
        layerName: name,
      });
    }
  }
  return `${file.stringify()}\n`;
}

/** The nearest numbered colour that no other layer has, while there are any. */
function numberOf(color: string, taken: Set<number>): number {
  const own = parseColor('toDXF', color);
  const distanceTo = (name: string) =>
    Math.hypot(...parseColor('toDXF', name).map((channel, at) => channel - own[at]));
  const numbers = Object.entries(NUMBERED)
    .sort(([a], [b]) => distanceTo(a) - distanceTo(b))
    .map(([, number]) => number);
  const number = numbers.find((one) => !taken.has(one)) ?? numbers[0];
  taken.add(number);
  return number;
}
