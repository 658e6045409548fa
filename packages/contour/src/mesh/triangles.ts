import type { Vec2 } from '@isofield/field';
import { fract } from '@isofield/field/internal/geometry';
import earcut from 'earcut';

/** As a share of the polygon's size. It is far less than any gap between its edges. */
const JITTER = 1e-10;

/** Triangles that fill a polygon with holes, and use every corner of it. They run the same way as its outer ring. */
export function triangulate(rings: readonly Vec2[][]): Vec2[][] {
  const points = rings.flat();
  const [originX, originY] = points[0];
  const size = points.reduce(
    (most, [x, y]) => Math.max(most, Math.abs(x - originX), Math.abs(y - originY)),
    0,
  );
  // Earcut drops a corner that is in line with its neighbours, as those of holes in a row are. That would leave a crack.
  const jitter = (seed: number) => JITTER * size * fract(43_758.5453 * Math.sin(seed));
  const numbers = points.flatMap(([x, y], at) => [
    x - originX + jitter(2 * at),
    y - originY + jitter(2 * at + 1),
  ]);
  let end = 0;
  const starts = rings.slice(0, -1).map(({ length }) => (end += length));
  const corners = earcut(numbers, starts);
  // A polygon of n corners and h holes has n + 2h − 2 triangles. With fewer, the mesh would be open.
  if (corners.length !== 3 * (points.length + 2 * starts.length - 2))
    throw new RangeError('toSTL: the outline is too fine to fill with triangles. Raise the tolerance');
  return Array.from({ length: corners.length / 3 }, (_, at) =>
    corners.slice(3 * at, 3 * at + 3).map((one) => points[one]),
  );
}
