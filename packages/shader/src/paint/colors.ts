import type { Color } from '@isofield/field';
import { placeOf } from '@isofield/field/internal/options';
import { type Body, keepsColor } from '@isofield/field/internal/tree';
import { colorArguments, premultiplied, sameColor } from '@isofield/scene/internal/paint';
import type { Block } from '../code/shader.ts';
import { fixedValue, type Scalars } from '../code/values.ts';
import type { Palette } from '../fields/sample.ts';

/** What a field is if its shapes differ in colour. */
const MIXED = Symbol('mixed');

/** The one colour that a field shows. */
function soleColor(node: Body): Color | typeof MIXED {
  const { definition, list, colors, options } = node;
  if (colors.length > 0) return MIXED;
  if (list.length === 0 || (definition.type === 'formula' && !definition.hasBase))
    return placeOf(options.color) ? MIXED : ((options.color as Color | undefined) ?? 'black');
  const shown = definition.type === 'blend' && !keepsColor(definition) ? list : list.slice(0, 1);
  const [first, ...others] = shown.map(soleColor);
  return others.every((other) => sameColor(other, first)) ? first : MIXED;
}

/** Any colour, premultiplied. */
export function readColor(block: Block, color: Color): Scalars {
  const channels = colorArguments('layer', color);
  const straight = block.readAll(channels);
  return fixedValue(straight[3]) === undefined
    ? block.root.call('color', 'premultiply', straight)
    : block.readAll(premultiplied(channels));
}

export const palette: Palette = {
  sole(block, node) {
    const color = soleColor(node);
    return color === MIXED ? undefined : readColor(block, color);
  },
  channels: ({ colors, definition, options }) =>
    colors.length > 0 ? colors : colorArguments(definition.name, options.color as Color, true),
};
