import type { Bounds, Contour, Vec2 } from '@isofield/field';
import { checkNames, checkPositive } from '@isofield/field/internal/checks';
import { toPolygons } from '../mesh/polygons.ts';
import { triangulate } from '../mesh/triangles.ts';
import { toSheet } from './sheet.ts';

/** What {@link toSTL} takes. */
export interface ToSTLOptions {
  /** How thick it is, in millimetres. */
  readonly height: number;
  /** How many millimetres one of the field's units is. Default 1. */
  readonly mmPerUnit?: number;
  /** How far a flat side may stray from an arc, in the field's units. Default: a 20,000th of the longer side. */
  readonly tolerance?: number;
}

/** A binary STL file has a header and a count, and then for each triangle a normal, three corners and two spare bytes. */
const [HEADER_BYTES, TRIANGLE_BYTES] = [84, 50];

type Corner = readonly [x: number, y: number, z: number];

/**
 * A binary STL file in millimetres: what closed contours enclose, raised from z = 0 as one closed mesh. Seen from above
 * the picture is upright, with its lower left corner at the origin.
 */
export function toSTL(contours: readonly Contour[], options: ToSTLOptions): Uint8Array<ArrayBuffer> {
  checkNames('toSTL', options, ['height', 'mmPerUnit', 'tolerance']);
  const height = checkPositive('toSTL: height', options.height);
  const { layers, mmPerUnit, extent } = toSheet('toSTL', contours, { mmPerUnit: options.mmPerUnit });
  const loops = layers.flatMap((layer) => layer.contours);
  if (loops.some(({ closed }) => !closed))
    throw new TypeError('toSTL: a contour is open, so it encloses nothing');
  const size = Math.max(extent[2] - extent[0], extent[3] - extent[1]);
  const tolerance = checkPositive('toSTL: tolerance', options.tolerance ?? (size / 20_000 || 1));
  const polygons = toPolygons(loops, tolerance, size);
  if (polygons.length === 0) throw new TypeError('toSTL: the contours enclose nothing');
  return encode(polygons.flatMap((rings) => prism(rings, extent, mmPerUnit, height)));
}

/** Each triangle runs counterclockwise as seen from outside. */
function prism(
  rings: readonly Vec2[][],
  [left, , , bottom]: Bounds,
  scale: number,
  height: number,
): Corner[][] {
  const at = ([x, y]: Vec2, z: number): Corner => [scale * (x - left), scale * (bottom - y), z];
  const caps = triangulate(rings).flatMap((corners) => [
    corners.map((corner) => at(corner, 0)),
    corners.map((corner) => at(corner, height)).reverse(),
  ]);
  const walls = rings.flatMap((ring) =>
    ring.flatMap((from, index) => {
      const to = ring[(index + 1) % ring.length];
      return [
        [at(to, 0), at(from, 0), at(from, height)],
        [at(to, 0), at(from, height), at(to, height)],
      ];
    }),
  );
  return [...caps, ...walls];
}

function encode(triangles: readonly Corner[][]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + TRIANGLE_BYTES * triangles.length);
  const view = new DataView(bytes.buffer);
  bytes.set(Array.from('Isofield, in millimetres', (letter) => letter.charCodeAt(0)));
  view.setUint32(HEADER_BYTES - 4, triangles.length, true);
  for (const [index, [a, b, c]] of triangles.entries()) {
    const cross = (i: number, j: number) => (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
    const normal = [cross(1, 2), cross(2, 0), cross(0, 1)];
    const length = Math.hypot(...normal) || 1;
    const numbers = [...normal.map((part) => part / length), ...a, ...b, ...c];
    for (const [place, number] of numbers.entries())
      view.setFloat32(HEADER_BYTES + TRIANGLE_BYTES * index + 4 * place, number, true);
  }
  return bytes;
}
