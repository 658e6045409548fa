// formula(N): a page of small figures like glyphs, each of a few bars and bowls. It is spelt out twice: as one formula
// of raw arithmetic, which declares nothing, and as the same figure built of shapes.
import * as shapes from '@isofield/field';
import { add, max, min, multiply, sqrt, subtract, xOf, yOf } from '@isofield/field/animate';
import { formula, position } from '@isofield/field/spatial';
import { seededRandom } from '@isofield/harness/random';

type Scalar = shapes.Scalar;

/** A rectangle, or the lower part of an elliptical ring. Its middle is in the turned coordinates of its figure. */
interface Stroke {
  readonly isBowl: boolean;
  readonly middle: readonly [number, number];
  readonly half: readonly [number, number];
}

/** Some strokes, turned together about the origin. */
export interface Figure {
  readonly angle: number;
  readonly strokes: readonly Stroke[];
}

/** A figure has two or three bars, and a bowl. */
const OPERATIONS_IN_A_FIGURE = 39;

/** A bowl's hole, and how far above its middle it is cut off, as shares of its size. */
const [HOLE, CUT] = [0.6, 0.5];

/** As many figures as take about so many operations, on a grid that fills a square. */
export function scatterFigures(operations: number, side: number): Figure[] {
  const random = seededRandom(operations);
  const between = (low: number, high: number) => low + (high - low) * random();
  const count = Math.ceil(operations / OPERATIONS_IN_A_FIGURE);
  const columns = Math.ceil(Math.sqrt(count));
  const size = side / columns;
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [((index % columns) + 0.5) * size, (Math.floor(index / columns) + 0.5) * size];
    const angle = between(-0.5, 0.5);
    const [u, v] = [x * Math.cos(angle) + y * Math.sin(angle), y * Math.cos(angle) - x * Math.sin(angle)];
    const stroke = (isBowl: boolean, halfU: number, halfV: number): Stroke => ({
      isBowl,
      middle: [u + between(-1, 1) * (0.35 - halfU) * size, v + between(-1, 1) * (0.35 - halfV) * size],
      half: [halfU * size, halfV * size],
    });
    const bars = Array.from({ length: 2 + (index % 2) }, (_, bar) =>
      bar % 2 ? stroke(false, between(0.15, 0.3), 0.035) : stroke(false, 0.04, between(0.2, 0.35)),
    );
    return { angle, strokes: [...bars, stroke(true, between(0.15, 0.25), between(0.12, 0.2))] };
  });
}

/** The figures as one formula. A third of its operations are `min` and `max`. */
export function figuresAsFormula(figures: readonly Figure[]): shapes.Field {
  const [x, y] = [xOf(position), yOf(position)];
  const least = (values: readonly Scalar[]) => values.reduce((a, b) => min(a, b));
  const values = figures.map(({ angle, strokes }) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const u = add(multiply(x, cos), multiply(y, sin));
    const v = subtract(multiply(y, cos), multiply(x, sin));
    return least(strokes.map((stroke) => strokeValue(u, v, stroke)));
  });
  return formula(least(values));
}

function strokeValue(u: Scalar, v: Scalar, { isBowl, middle, half }: Stroke): Scalar {
  const [[middleU, middleV], [halfU, halfV]] = [middle, half];
  if (!isBowl) {
    const across = max(subtract(u, middleU + halfU), subtract(middleU - halfU, u));
    return max(across, max(subtract(v, middleV + halfV), subtract(middleV - halfV, v)));
  }
  const [squeezed, down] = [multiply(subtract(u, middleU), halfV / halfU), subtract(v, middleV)];
  const radius = sqrt(add(multiply(squeezed, squeezed), multiply(down, down)));
  const ring = max(subtract(radius, halfV), subtract(HOLE * halfV, radius));
  return max(ring, subtract(-CUT * halfV, down));
}

/** The same figures as boxes, ellipses and half-planes. The edge is the same, and the values away from it are not. */
export function figuresAsShapes(figures: readonly Figure[]): shapes.Field {
  const { box, ellipse, halfPlane, intersect, rotate, union } = shapes;
  const toShape = ({ isBowl, middle: center, half: [halfU, halfV] }: Stroke) => {
    if (!isBowl) return box({ center, size: [2 * halfU, 2 * halfV] });
    const [outer, hole] = [1, HOLE].map((share) =>
      ellipse({ center, radii: [share * halfU, share * halfV] }),
    );
    return intersect([
      shapes.subtract(outer, hole),
      halfPlane({ center, normal: [0, -1], offset: CUT * halfV }),
    ]);
  };
  return union(figures.map(({ angle, strokes }) => rotate(union(strokes.map(toShape)), angle)));
}
