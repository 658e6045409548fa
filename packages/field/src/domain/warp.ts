import { stretchOf } from '../bounds/steepness.ts';
import { type Argument, isLink } from '../graph/argument.ts';
import { clampToLink, clampToRange } from '../graph/inputs.ts';
import { FAR } from '../scalar.ts';
import type { WarpDefinition } from '../tree/definition.ts';
import { checkNames } from '../tree/errors.ts';
import { createField, type Field, toNode } from '../tree/node.ts';
import type { Given } from '../tree/option.ts';
import { copyOptions, toArguments } from '../tree/options.ts';

/** Builds a node that warps one field. */
export function warp(definition: WarpDefinition, field: Field, options: object): Field {
  const { name } = definition;
  const operand = toNode(`${name}: the first argument`, field);
  checkNames(name, options, Object.keys(definition.options));
  const args = toArguments(name, definition.options, options as Given);
  const stretch = worstStretch(definition, args, []);
  return createField({
    definition,
    options: copyOptions(options as Given),
    args,
    operands: [operand],
    stretch: stretch < 1e-9 * FAR ? stretch : Infinity,
  });
}

/** A warp stretches most with each of its parameters at one end of its range. */
function worstStretch(
  definition: WarpDefinition,
  args: readonly Argument[],
  chosen: readonly number[],
): number {
  if (chosen.length === args.length) return stretchOf(definition, chosen);
  const next = args[chosen.length];
  const ends =
    typeof next === 'number'
      ? [next]
      : [-FAR, FAR].map((end) =>
          isLink(next) ? clampToLink(next, end) : clampToRange(next.range ?? {}, end),
        );
  return Math.max(...ends.map((end) => worstStretch(definition, args, [...chosen, end])));
}
