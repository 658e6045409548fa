import type { Param, Params } from '@isofield/field';

/** Those of a scene's parameter values that one part of it declares, since a query refuses any others. */
export function paramsOf(part: { readonly params: ReadonlyMap<string, Param> }, params: Params): Params {
  const given = [...part.params.keys()].filter((name) => Object.hasOwn(params, name));
  return Object.fromEntries(given.map((name) => [name, params[name]]));
}
