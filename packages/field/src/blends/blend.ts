import type { BlendDefinition } from '../tree/definition.ts';
import { reject } from '../tree/errors.ts';
import { createField, type Field, type Instances, Node, toNode } from '../tree/node.ts';
import { copyOptions, type Given, toArguments } from '../tree/options.ts';

/** What an operator on a list takes: fields, and instances that stand for many. */
export type FieldList = readonly (Field | Instances)[];

/** Builds a blend of a list. */
export function blendList(definition: BlendDefinition, list: FieldList, options: Given = {}): Field {
  if (!Array.isArray(list)) reject(`${definition.name}: the first argument`, 'a list of fields', list);
  const operands = Array.from(list, (item, index) =>
    item instanceof Node ? item : toNode(`${definition.name}: item ${index}`, item),
  );
  const only = operands.length === 1 ? operands[0] : undefined;
  return createField({
    definition,
    options: copyOptions(options),
    args: toArguments(definition.name, definition.options, options),
    operands,
    exact: only?.exact ?? false,
    convex: only?.convex,
  });
}

/** Builds a blend of exactly two fields. */
export function blendPair(definition: BlendDefinition, a: Field, b: Field, options?: Given): Field {
  toNode(`${definition.name}: a`, a);
  toNode(`${definition.name}: b`, b);
  return blendList(definition, [a, b], options);
}
