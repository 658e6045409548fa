import { type Contour, type Field, intersect, type Params, transform, type Vec2 } from '@isofield/field';
import { IDENTITY, multiply } from '@isofield/field/internal/geometry';
import { readArguments } from '@isofield/field/internal/graph';
import { contoursOfTable, mapArea } from '@isofield/field/internal/outlines';
import { type Body, mappingOf, placementOf } from '@isofield/field/internal/tree';
import { mapContour } from '../tables.ts';
import { type Tracing, trimLine } from './trim.ts';

/** The lines of no width that a field is a union of. They enclose nothing, so tracing passes over them. */
export function linesOf(node: Body, tracing: Tracing, outer = IDENTITY, instance = 0): Contour[] {
  const { definition } = node;
  const { params } = tracing;
  if (definition.type === 'transform')
    return linesOf(node.list[0], tracing, multiply(outer, mappingOf(node, params, instance).forward));
  const linesIn = (item: Body) =>
    Array.from({ length: item.count(params) }, (_, copy) => linesOf(item, tracing, outer, copy)).flat();
  if (definition.type === 'blend' && definition.family === 'union') return node.list.flatMap(linesIn);
  // A clip or a mask is an intersection.
  if (definition.name === 'intersect')
    return node.list.flatMap((item, at) => {
      const lines = linesIn(item);
      if (lines.length === 0) return lines;
      const others = intersect(node.list.filter((_, other) => other !== at) as Field[]);
      const kept = transform(others, outer);
      return lines.flatMap((line) => trimLine(line, kept, tracing));
    });
  if (node.list.length > 0 || definition.type === 'blend') return [];
  const matrix = multiply(outer, placementOf(node, params, instance));
  const own = node.table
    ? contoursOfTable(node.table(params)).filter(({ closed }) => !closed)
    : flatShape(node, params, instance);
  return own.filter((line) => mapArea(matrix, [line])).map((line) => mapContour(line, matrix));
}

/** A convex shape with no inside is a diagonal of its own box. */
function flatShape({ definition, args }: Body, params: Params | undefined, instance: number): Contour[] {
  if (definition.type !== 'shape' || !definition.convex) return [];
  const options = readArguments(args, params, instance);
  const reach = (dx: number, dy: number) => definition.extent(dx, dy, ...options);
  const [left, top, right, bottom] = [-reach(-1, 0), -reach(0, -1), reach(1, 0), reach(0, 1)];
  const isOnIt = ([x, y]: Vec2) =>
    Math.abs(definition.kernel(x, y, ...options)) < 1e-12 * (right - left + bottom - top);
  const diagonals: Vec2[][] = [
    [
      [left, top],
      [right, bottom],
    ],
    [
      [left, bottom],
      [right, top],
    ],
  ];
  const points =
    isOnIt([(left + right) / 2, (top + bottom) / 2]) && diagonals.find((ends) => ends.every(isOnIt));
  return points ? [{ points, closed: false }] : [];
}
