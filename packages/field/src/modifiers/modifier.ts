import { placeOfAll } from '../graph/argument.ts';
import { modifierCheck } from '../grids/reach.ts';
import type { ModifierDefinition } from '../tree/definition.ts';
import { createField, type Field, toNode } from '../tree/node.ts';
import type { Given } from '../tree/option.ts';
import { copyOptions, toArguments } from '../tree/options.ts';
import { toSpatial } from '../tree/spatial.ts';

/** Builds a node that changes the value of one field. */
export function modify(definition: ModifierDefinition, field: Field, options: Given = {}): Field {
  const { name, keepsExact } = definition;
  const operand = toNode(`${name}: the first argument`, field);
  const convex = keepsExact === 'convex' && operand.convex;
  const args = toArguments(name, definition.options, options);
  const body = toSpatial(placeOfAll(args))?.modify(definition.kernel, operand, args);
  if (body)
    return createField({ definition, options: copyOptions(options), args, operands: [operand], body });
  const recheck = modifierCheck(definition, operand.body, args);
  recheck?.(undefined);
  return createField({
    definition,
    options: copyOptions(options),
    args,
    operands: [operand],
    recheck,
    exact: operand.exact && (keepsExact === 'all' || convex),
    exactOutside: keepsExact === 'convex' ? operand.exactOutside : operand.exact,
    convex,
  });
}
