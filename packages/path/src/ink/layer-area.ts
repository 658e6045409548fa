import type { Field } from '@isofield/field';
import { type Area, pieceCount } from '@isofield/field/internal/outlines';
import { type Body, toNode } from '@isofield/field/internal/tree';
import type { Layer } from '@isofield/scene';
import { areaOfOutline, areas } from '../areas.ts';

/** The exact area that a layer paints. `page` stands for the whole plane. */
export function areaOfLayer({ field, clip }: Layer, page: Area): Area {
  const area = areaOfField(field, page);
  return clip ? areas.intersect(area, areaOfField(clip, page)) : area;
}

function areaOfField(field: Field, page: Area): Area {
  const operands = field.operands as readonly Field[];
  const areaOf = (operand: Field) => areaOfField(operand, page);
  const { definition } = toNode('inkOf', field);
  if (definition.type === 'modifier' && definition.inverts) return areas.subtract(page, areaOf(operands[0]));
  switch (definition.type === 'blend' && definition.support === 0 && definition.family) {
    case 'union':
      return areas.uniteAll(operands, areaOf);
    case 'intersect':
      return operands.length > 0 ? operands.map(areaOf).reduce((a, b) => areas.intersect(a, b)) : page;
    case 'subtract':
      return areas.subtract(areaOf(operands[0]), areaOf(operands[1]));
  }
  const area = areaOfOutline(field);
  if (area) return area;
  throw new TypeError(
    `inkOf: a picture is made of outlines, as fromSVG gives them, but this one holds "${field.definition.name}". For a scene of your own, use footprint`,
  );
}

/** How many lines and arcs layers are made of. Each copy counts. */
export function countEdges(layers: readonly Layer[]): number {
  const counts = new Map<Body, number>();
  function countOf(node: Body): number {
    const own = () =>
      node.table
        ? pieceCount(node.table(undefined))
        : node.list.reduce((sum, item) => sum + countOf(item), 0);
    if (!counts.has(node)) counts.set(node, own());
    return counts.get(node) as number;
  }
  const fields = layers.flatMap(({ field, clip }) => (clip ? [field, clip] : field));
  return fields.reduce((sum, field) => sum + countOf(toNode('inkOf', field).body), 0);
}
