import type { Bounds, Contour, Vec2 } from '@isofield/field';

/** A scale about the origin, and then a move. */
interface Placing {
  readonly factor: number;
  readonly offset: Vec2;
}

/** What centres a box on the origin, with its longer side of a size. */
export function centring([minX, minY, maxX, maxY]: Bounds, size: number): Placing {
  const factor = size / Math.max(maxX - minX, maxY - minY);
  return { factor, offset: [(-factor * (minX + maxX)) / 2, (-factor * (minY + maxY)) / 2] };
}

/** Digits past these would only lengthen files and links. */
const brief = (number: number) => Number(number.toPrecision(7));

const placePoint = ([x, y]: readonly number[], { factor, offset }: Placing): Vec2 => [
  brief(x * factor + offset[0]),
  brief(y * factor + offset[1]),
];

/** Contours after a placing, as a node holds them. */
export const placeContours = (contours: readonly Contour[], placing: Placing) =>
  contours.map(({ points, bulges, closed }) => ({
    points: points.map((point) => placePoint(point, placing)),
    ...(bulges?.some(Boolean) && { bulges: bulges.map(brief) }),
    closed,
  }));
