import type { Color } from '@isofield/field';
import { type Argument, operate } from '@isofield/field/internal/graph';
import { optionArguments, widthOf } from '@isofield/field/internal/options';
import { colorArguments } from '../color.ts';
import type { PaintOption } from './declarations.ts';

/** The numbers of a checked option that holds numbers, a choice or a colour. An automatic one that is left out is 0. */
export function paintArguments(option: PaintOption, value: unknown): Argument[] {
  if (option.holds === 'color') return channelsOf((value ?? option.default) as Color);
  if (option.holds) return [];
  if (option.automatic && value === undefined) return Array(widthOf(option)).fill(0);
  return optionArguments('layer', option, value);
}

/** The numbers of each option of a checked effect or pattern, with colours premultiplied. */
export function argumentsByName<Name extends string>(
  options: Readonly<Record<Name, PaintOption>>,
  given: Partial<Record<NoInfer<Name>, unknown>>,
): Record<Name, Argument[]> {
  const byName = {} as Record<Name, Argument[]>;
  for (const name in options) byName[name] = paintArguments(options[name], given[name]);
  return byName;
}

/** A checked colour of paint, premultiplied. */
export const channelsOf = (color: Color): Argument[] => premultiplied(colorArguments('layer', color, true));

export function premultiplied([red, green, blue, alpha]: readonly Argument[]): Argument[] {
  const times = (channel: Argument) => (alpha === 1 ? channel : operate('multiply', channel, alpha));
  return [times(red), times(green), times(blue), alpha];
}
