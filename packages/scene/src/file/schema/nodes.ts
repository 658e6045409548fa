// Shapes and operators, from their declarations.
import {
  gridShapeDefinition,
  type Option,
  operandsTaken,
  placementOptions,
} from '@isofield/field/internal/options';
import type { Definition } from '@isofield/field/internal/tree';
import { isObject, type Json, type JsonObject } from '../format.ts';
import { TEXEL_TYPES } from '../texels.ts';
import { anyOf, described, having, listOf, NUMBER, record, ref, STRING, tupleOf, when } from './forms.ts';

/** What the schema needs of an option. Its default says what form it has. */
interface Declaration extends Omit<Option, 'default' | 'unit' | 'choices'> {
  readonly default: unknown;
  readonly choices?: readonly string[];
}

export function optionForms(option: Declaration, like = option.default): Json[] {
  if (option.choices) return [{ enum: option.choices }];
  if (!Array.isArray(like)) {
    const { integer, min = -1e18, max = 1e18 } = option;
    return [{ type: integer ? 'integer' : 'number', minimum: min, maximum: max }, ref('param')];
  }
  if (isObject(like[0])) return [listOf(ref('contour'))];
  const part = optionForms(option, like[0]);
  if (Array.isArray(like[0])) return [listOf(anyOf(...part)), ref('each'), ref('param')];
  const whole = option.uniform ? part : like.length === 2 ? [ref('param')] : [];
  return [tupleOf(anyOf(...part), like.length), ...whole];
}

/** A grid's own numbers take no parameters, and its bounds have no one default. */
function gridProperties(): JsonObject {
  const { width, height, bounds, range, data } = gridShapeDefinition.options;
  const side = { type: 'integer', minimum: width.min as number };
  const packed = Object.keys(TEXEL_TYPES).map((type) =>
    record({ [type]: { ...STRING, contentEncoding: 'base64' } }, [type]),
  );
  return {
    width: described(width.help, side),
    height: described(height.help, side),
    bounds: described(bounds.help, tupleOf(NUMBER, 4)),
    range: described(range.help, { ...NUMBER, minimum: 0 }),
    data: described(data.help, anyOf(listOf(NUMBER), ...packed)),
  };
}

/** An object with a kind's options and `others`, all of which are required. `packed` adds forms to each option. */
export function nodeSchema(definition: Definition, others: JsonObject, packed: Json[] = []): Json {
  const isShape = operandsTaken(definition) === 'none';
  const options: [string, Declaration][] = Object.entries({
    ...definition.options,
    ...(isShape && placementOptions),
  });
  const properties = options.map(([name, option]) => [
    name,
    {
      description: option.help,
      ...(option.optional ? { default: option.default } : { examples: [option.default] }),
      anyOf: [...optionForms(option), ...(option.choices ? [] : packed)],
    },
  ]);
  const fixed = definition === gridShapeDefinition && gridProperties();
  const labels = {
    id: described('What picking reports for this shape.', STRING),
    color: described(
      "The shape's own colour, which mixes across smooth joins.",
      anyOf(ref('color'), ...packed),
    ),
  };
  const required = [
    ...Object.keys(others),
    ...options.filter(([, { optional }]) => !optional).map(([name]) => name),
  ];
  return {
    description: definition.help,
    ...record({ ...others, ...Object.fromEntries(properties), ...fixed, ...(isShape && labels) }, required),
  };
}

export function kindSchema(definition: Definition): Json {
  const operands = {
    none: {},
    one: { of: ref('field') },
    chain: { of: { ...listOf(ref('field')), minItems: 2 } },
    list: { of: listOf(ref('item')) },
  }[operandsTaken(definition)];
  return nodeSchema(definition, { type: true, ...operands } as JsonObject);
}

/** Chooses a schema by one key, so that a validator reports on the kind that was meant and not on every kind. */
export function chosenBy(
  key: string,
  kinds: readonly Definition[],
  schemaOf: (kind: Definition) => Json,
): Json {
  return {
    ...having(
      key,
      anyOf({ enum: kinds.map(({ name }) => name) }, { ...STRING, not: { const: 'instances' } }),
    ),
    allOf: kinds.map((kind) => when(having(key, { const: kind.name }), schemaOf(kind))),
  };
}

/** A layer or a field that names only these kinds, at any depth. */
export function onlyKinds(kinds: readonly Definition[], shapes: readonly Definition[]): Json {
  const namesOf = (list: readonly Definition[]) => list.map(({ name }) => name);
  const inner = ref('builtIn');
  const properties = {
    type: { enum: [...namesOf(kinds), 'group'] },
    of: inner,
    field: inner,
    clip: inner,
    mask: inner,
  };
  const node = when(having('type', { const: 'instances' }), having('of', { enum: namesOf(shapes) }), {
    type: 'object',
    properties,
  });
  return when(STRING, true, when({ type: 'array' }, listOf(inner), node));
}

/** Anything in which no `type` is a component's, at any depth. */
export function withoutUses(types: readonly string[]): Json {
  const inner = ref('noUse');
  const object = { type: 'object', properties: { type: { enum: types } }, additionalProperties: inner };
  return when({ type: 'array' }, listOf(inner), when({ type: 'object' }, object));
}
