import { checkShapeOptions, placementOptions, type ShapeOptions } from '../shapes/shape.ts';
import { createField, type Field, Node, toNode } from '../tree/node.ts';
import { copyOptions, toArguments } from '../tree/options.ts';

/** An `outline` in another place or colour, or with another id. The two share one table, so renderers store it once. */
export function restyleOutline(owner: string, field: Field, style: ShapeOptions): Field {
  checkShapeOptions(owner, { options: {} }, { ...style });
  const { definition, options: before, body } = toNode(owner, field);
  const options = { ...before, ...copyOptions({ ...style }) };
  const { table } = body;
  const placement = toArguments(owner, placementOptions, options);
  const leaf = new Node({ definition: body.definition, options, placement, table, exact: true });
  return createField({ definition, options, body: leaf });
}
