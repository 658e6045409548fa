import type { Contour } from '@isofield/field';
import { DxfWriter, LWPolylineFlags, Units } from '@tarikjabiri/dxf';
import { rounder, type ToDXFOptions, toSheet } from './sheet.ts';

/**
 * A DXF file in millimetres, with one polyline of lines and arcs for each contour. DXF's y runs up, so y is negated
 * and the picture stays upright. Arcs are fitted as by `fitArcs`.
 */
export function toDXF(contours: readonly Contour[], options: ToDXFOptions = {}): string {
  const sheet = toSheet('toDXF', contours, options);
  const toMillimetres = rounder(sheet.extent, sheet.mmPerUnit);
  const [minX, minY, maxX, maxY] = sheet.extent;
  const file = new DxfWriter();
  file.setUnits(Units.Millimeters);
  file.setVariable('$MEASUREMENT', { 70: 1 });
  file.setVariable('$EXTMIN', { 10: toMillimetres(minX), 20: toMillimetres(-maxY), 30: 0 });
  file.setVariable('$EXTMAX', { 10: toMillimetres(maxX), 20: toMillimetres(-minY), 30: 0 });
  for (const { points, bulges, closed } of sheet.contours) {
    const vertices = points.map(([x, y], index) => ({
      point: { x: toMillimetres(x), y: toMillimetres(-y) },
      // A positive bulge turns counterclockwise in DXF.
      bulge: bulges?.[index] ? -bulges[index] : undefined,
    }));
    file.addLWPolyline(vertices, { flags: closed ? LWPolylineFlags.Closed : LWPolylineFlags.None });
  }
  return `${file.stringify()}\n`;
}
