import type { Field, Vec2 } from '@isofield/field';
import { type Matrix, toMapping } from '@isofield/field/internal/geometry';
import { type Area, mapArea, pieceCount } from '@isofield/field/internal/outlines';
import { mappingOf, toNode } from '@isofield/field/internal/tree';
import { areaOfOutline, areas } from '../areas.ts';
import { mapContours } from '../contours.ts';

/** An area under any map. Arcs that it stretches are fitted again. */
export function movedArea(matrix: Matrix, area: Area): Area {
  return mapArea(matrix, area) ?? areas.exclude([mapContours(area, matrix)]);
}

/** The exact area of a field that is made of outlines. `page` stands for the whole plane. */
export function areaOfField(field: Field, page: Area): Area {
  const operands = field.operands as readonly Field[];
  const areaOf = (operand: Field) => areaOfField(operand, page);
  const { definition, body } = toNode('inkOf', field);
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
  if (definition.type === 'transform') {
    const { forward, inverse } = toMapping(mappingOf(body, undefined).forward);
    return movedArea(forward, areaOfField(operands[0], movedArea(inverse, page)));
  }
  const lattice = latticeOf(field);
  if (lattice)
    return lattice.count.reduce(
      (row, count, axis) => repeated(row, count, lattice.spacing, axis),
      areaOf(operands[0]),
    );
  throw new TypeError(
    `inkOf: a picture is made of outlines, as fromSVG gives them, but this one holds "${field.definition.name}". For a scene of your own, use footprint`,
  );
}

/** The options of a `repeat` as a pattern has it. */
function latticeOf({
  options: { spacing, count, tiling },
}: Field): { spacing: Vec2; count: Vec2 } | undefined {
  const isLattice = Array.isArray(spacing) && Array.isArray(count) && tiling !== 'mirrored';
  return isLattice ? { spacing: spacing as Vec2, count: count as Vec2 } : undefined;
}

function repeated(area: Area, count: number, spacing: Vec2, axis: number): Area {
  const shifts = Array.from({ length: count }, (_, at) => (at - (count - 1) / 2) * spacing[axis]);
  return areas.uniteAll(shifts, (shift) => movedArea([1, 0, 0, 1, axis ? 0 : shift, axis ? shift : 0], area));
}

/** Counts the lines and arcs of fields. Each copy counts. */
export function edgeCounter(): (field: Field) => number {
  const counts = new Map<Field, number>();
  return function countOf(field: Field): number {
    if (!counts.has(field)) {
      const { table } = toNode('inkOf', field).body;
      const [columns, rows] = latticeOf(field)?.count ?? [1, 1];
      const ofOperands = () =>
        (field.operands as readonly Field[]).reduce((sum, own) => sum + countOf(own), 0);
      counts.set(field, table ? pieceCount(table(undefined)) : columns * rows * ofOperands());
    }
    return counts.get(field) as number;
  };
}
