import * as spatial from '../spatial/everything.ts';
import type { FunctionDefinition } from './definition.ts';
import * as everything from './everything.ts';

/** Every function that an expression can use, by name, for what is generated from them. */
export function listFunctions(): Map<string, FunctionDefinition> {
  const definitions = [...Object.values(everything), ...Object.values(spatial)].flatMap((value) =>
    'definition' in value && 'lower' in value.definition ? [value.definition as FunctionDefinition] : [],
  );
  return new Map(definitions.map((definition) => [definition.name, definition]));
}
