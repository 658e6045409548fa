import type { BlendDefinition } from '../tree/definition.ts';
import { reject } from '../tree/errors.ts';
import { type Field, type Instances, Node, toNode } from '../tree/node.ts';
import type { Given } from '../tree/option.ts';
import { copyOptions, toArguments } from '../tree/options.ts';

import { absorbs, flatten } from './fold.ts';

const fold = { absorbs, flatten };

/** What an operator on a list takes: fields, and instances that stand for many. */
export type FieldList = readonly (Field | Instances)[];

/** The nodes of a list. `name` names the operator in errors. */
export function toList(name: string, list: FieldList): Node[] {
  if (!Array.isArray(list)) reject(`${name}: the first argument`, 'a list of fields', list);
  return Array.from(list, (item, index) =>
    item instanceof Node ? item : toNode(`${name}: item ${index}`, item),
  );
}

/** The nodes of exactly two fields. */
export function toPair(name: string, a: Field, b: Field): Node[] {
  return [toNode(`${name}: a`, a), toNode(`${name}: b`, b)];
}

/** Builds a blend of checked operands. `args` may stand in for options that are worked out from others. */
export function blend(
  definition: BlendDefinition,
  operands: readonly Node[],
  options: Given = {},
  args = toArguments(definition.name, definition.options, options),
): Node {
  const only = operands.length === 1 && operands[0].type === 'field' ? operands[0] : undefined;
  const isLeast = definition.family === 'union' && definition.support === 0;
  return new Node({
    definition,
    options: copyOptions(options),
    args,
    operands,
    fold,
    exact: only?.exact,
    exactOutside: only?.exactOutside || (isLeast && operands.every(({ exactOutside }) => exactOutside)),
    convex: only?.convex,
  });
}

/** Builds a blend of a list. */
export function blendList(definition: BlendDefinition, list: FieldList, options?: Given): Field {
  return blend(definition, toList(definition.name, list), options) as Field;
}

/** Builds a blend of exactly two fields. */
export function blendPair(definition: BlendDefinition, a: Field, b: Field, options?: Given): Field {
  return blend(definition, toPair(definition.name, a, b), options) as Field;
}
