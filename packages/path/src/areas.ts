import type { Field } from '@isofield/field';
import { type Area, Areas, contoursOfTable, mapArea } from '@isofield/field/internal/outlines';
import { mappingOf, toNode } from '@isofield/field/internal/tree';

/** Exact union, intersection and difference. */
export const areas = /* @__PURE__ */ new Areas();

/** The area of an outline that may have been moved, turned, mirrored or evenly scaled. Undefined for any other field. */
export function areaOfOutline(field: Field): Area | undefined {
  const { body } = toNode('The field', field);
  if (body.table && body.placement.every((number) => number === 0))
    return contoursOfTable(body.table(undefined)).filter(({ closed }) => closed);
  const inner = body.definition.type === 'transform' && areaOfOutline(body.operands[0] as Field);
  return inner ? mapArea(mappingOf(body, undefined).forward, inner) : undefined;
}
