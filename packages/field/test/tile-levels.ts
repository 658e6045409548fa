// Levels of square tiles, whose true edges are known without any field.
import { seededRandom } from '@isofield/harness/random';
import { box, instances, invert, param, polygon, scale, subtract, translate, union } from '../src/index.ts';

/** The ways in which people build a level. Each takes the solid and the empty tiles' centres, and the whole's side. */
const BUILDERS = {
  boxes: (solid, _, size) => union(solid.map((center) => box({ size, center }))),
  instances: (solid, _, size) => union([instances(box, { size, center: Float32Array.from(solid.flat()) })]),
  carved: (_, empty, size, side) =>
    empty.reduce(
      (rest, center) => subtract(rest, box({ size, center })),
      box({ size: side, center: [side / 2, side / 2] }),
    ),
  polygons: (solid, _, size) =>
    union(
      solid.flatMap(([x, y]) =>
        [-1, 1].map((sign) =>
          polygon({
            points: [
              [-1, -1],
              [1, 1],
              [sign, -sign],
            ].map(([dx, dy]) => [x + (dx * size) / 2, y + (dy * size) / 2]),
          }),
        ),
      ),
    ),
  stretched: (solid, _, size) =>
    union(solid.map((center) => translate(scale(box({ size: [1, 40] }), [size, size / 40]), center))),
  inverted: (solid, _, size) => invert(invert(union(solid.map((center) => box({ size, center }))))),
  moving: (solid, _, size) => union(solid.map((center) => box({ size: param('size', size), center }))),
};

export const BUILDS = Object.keys(BUILDERS);

export function tileLevel(seed, build, size = 16, tiles = 9) {
  const random = seededRandom(seed);
  const cells = Array.from({ length: tiles * tiles }, () => random() < 0.6);
  const isSolid = (column, row) =>
    column >= 0 && row >= 0 && column < tiles && row < tiles && cells[row * tiles + column];
  const centers = (wanted) =>
    cells.flatMap((cell, at) =>
      cell === wanted ? [[((at % tiles) + 0.5) * size, (Math.floor(at / tiles) + 0.5) * size]] : [],
    );
  const edges = [];
  for (let row = 0; row <= tiles; row++) {
    for (let column = 0; column <= tiles; column++) {
      const [x, y] = [column * size, row * size];
      if (isSolid(column, row) !== isSolid(column - 1, row)) edges.push([x, y, x, y + size]);
      if (isSolid(column, row) !== isSolid(column, row - 1)) edges.push([x, y, x + size, y]);
    }
  }
  const toEdge = (x, y) =>
    Math.min(
      ...edges.map(([x0, y0, x1, y1]) =>
        Math.hypot(Math.max(x0 - x, 0, x - x1), Math.max(y0 - y, 0, y - y1)),
      ),
    );
  return {
    field: BUILDERS[build](centers(true), centers(false), size, tiles * size),
    random,
    side: tiles * size,
    /** The true signed distance. */
    distance: (x, y) => toEdge(x, y) * (isSolid(Math.floor(x / size), Math.floor(y / size)) ? -1 : 1),
    /** How far a ray of unit direction goes before it meets an edge. */
    cast: ([x, y], [dx, dy]) =>
      Math.min(
        ...edges.map(([x0, y0, x1, y1]) => {
          const far = x0 === x1 ? (x0 - x) / dx : (y0 - y) / dy;
          const [along, from, to] = x0 === x1 ? [y + far * dy, y0, y1] : [x + far * dx, x0, x1];
          return far >= 0 && along >= from && along <= to ? far : Infinity;
        }),
      ),
  };
}
