// A use with a scale, in a file: within a group if it gives a drawing, and within transforms if it gives a field.

import type { Kind } from '../graph/catalogue.ts';
import { isRecord, listIn, type Value, type Values } from '../graph/graph.ts';
import { PLACERS } from '../graph/interface.ts';
import { pointer } from './extras.ts';

/** `write` writes some options at a pointer. */
export function wrapUse(
  { gives }: Kind,
  type: string,
  { center, rotation, scale, ...inputs }: Values,
  path: string,
  write: (options: Values, at: string) => Values,
): Values {
  const placement = { center, rotation, scale };
  const use = (at: string): Values => ({ type, ...write(inputs, at) });
  if (gives === 'layer') return { type: 'group', ...write(placement, path), of: [use(`${path}/of/0`)] };
  const placers = PLACERS.filter(({ option }) => placement[option] !== undefined);
  const wrapped = placers.reduce(
    (inner, { option, kind, argument }) =>
      (at: string) => ({
        type: kind,
        ...write({ [argument]: placement[option] }, at),
        of: inner(`${at}/of`),
      }),
    use,
  );
  return wrapped(path);
}

/** What is within, its pointer, and each option that places it with its own pointer. */
export function unwrapUse(json: Values, path: string) {
  const placement = new Map<string, [Value, string]>();
  const { type, of, ...options } = json;
  const [only, another] = listIn(of);
  if (type === 'group' && isRecord(only) && another === undefined) {
    for (const { option } of PLACERS)
      if (options[option] !== undefined) placement.set(option, [options[option], pointer(path, option)]);
    return {
      use: placement.size === Object.keys(options).length ? only : json,
      at: `${path}/of/0`,
      placement,
    };
  }
  let [use, at] = [json, path];
  for (const { option, kind, argument } of PLACERS.toReversed()) {
    if (use.type !== kind || !isRecord(use.of) || Object.keys(use).length > 3) continue;
    placement.set(option, [use[argument] ?? null, pointer(at, argument)]);
    [use, at] = [use.of, `${at}/of`];
  }
  return { use, at, placement };
}
