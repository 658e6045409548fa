import type { CompositeDefinition } from './definition.ts';
import { createField, type Field, type Node, toNode } from './node.ts';
import { copyOptions, type Given } from './options.ts';

/** Builds a composite. Its body checks the options' values, and says how far to trust it. */
export function compose(definition: CompositeDefinition, operands: readonly Node[], given: Given): Field {
  const options = copyOptions(given);
  return createField({ definition, options, operands, body: definition.expand(operands, options) });
}

/** Builds a composite of one field. */
export function composeOne(definition: CompositeDefinition, field: Field, given: Given): Field {
  return compose(definition, [toNode(`${definition.name}: the first argument`, field)], given);
}
