import type { Composite } from './definition.ts';
import { createField, type Field, type Node, toNode } from './node.ts';
import type { Given } from './option.ts';
import { copyOptions } from './options.ts';

export interface CompositeDefinition extends Composite {
  /** Checks the options' values, and builds the body. */
  readonly expand: (operands: readonly Node[], options: Given) => Node;
}

/** Builds a composite. Its body checks the options' values, and says how far to trust it. */
export function compose(
  definition: CompositeDefinition,
  operands: readonly Node[],
  given: Given,
  expand = definition.expand,
): Field {
  const options = copyOptions(given);
  return createField({ definition, options, operands, body: expand(operands, options) });
}

/** Builds a composite of one field. */
export function composeOne(definition: CompositeDefinition, field: Field, given: Given): Field {
  return compose(definition, [toNode(`${definition.name}: the first argument`, field)], given);
}
