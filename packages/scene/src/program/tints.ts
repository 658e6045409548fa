// A shape's colour that varies with the place is a leaf of its own, a *tint*, which stands just before the shape.
import type { Color } from '@isofield/field';
import { type Compiled, compileVarying, type PlaceCode, varies } from '@isofield/field/internal/graph';
import { placeOf } from '@isofield/field/internal/options';
import type { Body, FormulaDefinition, Primitive } from '@isofield/field/internal/tree';
import { colorArguments } from '../color.ts';

/** A formula whose code gives straight red, green, blue and alpha. Only renderers run it, so it has no evaluator. */
export interface TintDefinition extends FormulaDefinition {
  readonly isTint: true;
}

/** A compiled colour. Those of one structure share a definition. */
export interface Tint extends Compiled {
  readonly definition: TintDefinition;
}

export const isTint = (definition: Primitive): definition is TintDefinition => 'isTint' in definition;

const tints = /* @__PURE__ */ new WeakMap<object, Tint | undefined>();
const definitions = /* @__PURE__ */ new WeakMap<PlaceCode, TintDefinition>();

/** A leaf's colour, if it varies with the place. */
export function tintOf({ definition, options }: Body): Tint | undefined {
  if (!placeOf(options.color)) return undefined;
  const color = options.color as Color & object;
  if (!tints.has(color)) {
    const channels = colorArguments(`${definition.name}: color`, color, true);
    tints.set(color, channels.some(varies) ? toTint(compileVarying(channels)) : undefined);
  }
  return tints.get(color);
}

function toTint(compiled: Compiled): Tint {
  const { code, readsCell } = compiled;
  const definition =
    definitions.get(code) ??
    ({ type: 'formula', name: 'color', options: {}, code, readsCell, isTint: true } as TintDefinition);
  definitions.set(code, definition);
  return { ...compiled, definition };
}
