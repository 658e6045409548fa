import type { Contour, Vec2 } from '@isofield/field';
import { IDENTITY, largestStretch, type Matrix, multiply } from '@isofield/field/internal/geometry';
import { contoursOfTable } from '@isofield/field/internal/outlines';
import { mappingOf, placementOf, toNode } from '@isofield/field/internal/tree';
import type { Job } from './options.ts';

/** The edges of a field that is one outline under maps that keep angles. Any other field must be traced. */
export function outlineContours({ owner, field, params }: Job): Contour[] | undefined {
  let node = toNode(owner, field).body;
  let outer = IDENTITY;
  for (; node.definition.type === 'transform'; node = node.list[0]) {
    const { forward, scale } = mappingOf(node, params);
    if (largestStretch(forward[0], forward[1], forward[2], forward[3]) > scale * (1 + 1e-12))
      return undefined;
    outer = multiply(outer, forward);
  }
  if (node.definition.type !== 'outline') return undefined;
  const matrix = multiply(outer, placementOf(node, params, 0));
  return contoursOfTable(node.table?.(params) as Float64Array).map((one) => mapContour(one, matrix));
}

export function mapContour({ points, bulges = [], closed }: Contour, [a, b, c, d, e, f]: Matrix): Contour {
  const moved = points.map(([x, y]): Vec2 => [a * x + c * y + e, b * x + d * y + f]);
  const all = Array.from({ length: points.length - (closed ? 0 : 1) }, (_, edge) => bulges[edge] ?? 0);
  if (a * d > b * c) return { points: moved, bulges: all, closed };
  // A mirror puts the inside on the left. Going backwards puts it right again, and each arc turns as it did.
  if (closed) moved.push(moved.shift() as Vec2);
  return { points: moved.reverse(), bulges: all.reverse(), closed };
}
