import type { Color } from '@isofield/field';
import { type Body, keepsColor } from '@isofield/field/internal';
import { colorArguments, premultiplied, sameColor } from '@isofield/scene/internal';
import type { Block } from './block.ts';
import { readAll } from './numbers.ts';
import { fixedValue, type Scalars } from './values.ts';

/** What a field is if its shapes differ in colour. */
export const MIXED = Symbol('mixed');

/** The one colour that a field shows. */
export function soleColor(node: Body): Color | typeof MIXED {
  const { definition, list, colors, options } = node;
  if (colors.length > 0) return MIXED;
  if (list.length === 0) return (options.color as Color | undefined) ?? 'black';
  const shown = definition.type === 'blend' && keepsColor(definition) ? list.slice(0, 1) : list;
  const [first, ...others] = shown.map(soleColor);
  return others.every((other) => sameColor(other, first)) ? first : MIXED;
}

/** Any colour, premultiplied. */
export function readColor(block: Block, color: Color): Scalars {
  const channels = colorArguments('layer', color);
  const straight = readAll(block, channels);
  return fixedValue(straight[3]) === undefined
    ? block.root.call('color', 'premultiply', straight)
    : readAll(block, premultiplied(channels));
}
