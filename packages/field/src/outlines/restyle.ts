import { checkShapeOptions, type ShapeOptions } from '../shapes/shape.ts';
import { createField, type Field, Node, toNode } from '../tree/node.ts';
import { copyOptions } from '../tree/options.ts';

/** An `outline` in another colour or with another id. The two share one table, so renderers store it once. */
export function restyleOutline(
  owner: string,
  field: Field,
  style: Pick<ShapeOptions, 'color' | 'id'>,
): Field {
  checkShapeOptions(owner, { options: {} }, style);
  const { definition, options: before, body } = toNode(owner, field);
  const options = { ...before, ...copyOptions(style) };
  const { placement, table } = body;
  const leaf = new Node({ definition: body.definition, options, placement, table, exact: true });
  return createField({ definition, options, body: leaf });
}
