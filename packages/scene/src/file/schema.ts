// The published JSON Schema. Only the build and the tests load this.
import { type Definition, type Option, operandsTaken, placementOptions } from '@isofield/field/internal';
import type { LayerOptions } from '../layer.ts';
import type { SceneOptions } from '../scene.ts';
import { type Json, type JsonObject, VERSION } from './format.ts';

/** What the schema needs of an option. Its default says what form it has. */
interface Declaration extends Omit<Option, 'default' | 'unit' | 'choices'> {
  readonly default: Json;
  readonly choices?: readonly string[];
}

const ref = (name: string) => ({ $ref: `#/definitions/${name}` });
const anyOf = (...forms: Json[]) => ({ anyOf: forms });
const listOf = (items: Json) => ({ type: 'array', items });
const tupleOf = (items: Json, length: number) => ({ ...listOf(items), minItems: length, maxItems: length });
const byName = (entry: Json) => ({ type: 'object', additionalProperties: entry });
const described = (description: string, form: JsonObject) => ({ description, allOf: [form] });
const record = (properties: JsonObject, required: readonly string[]) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});
const when = (condition: Json, consequence: Json, otherwise: Json = true) => ({
  if: condition,
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword
  then: consequence,
  else: otherwise,
});
const having = (key: string, value: Json = true) => ({
  type: 'object',
  properties: { [key]: value },
  required: [key],
});

const NUMBER = { type: 'number' };
const STRING = { type: 'string' };
const SHARE = { type: 'number', minimum: 0, maximum: 1 };

function sceneOptions(): Record<keyof SceneOptions, Json> {
  return { background: described('Behind all layers. Default: transparent.', ref('color')) };
}

function layerOptions(): Record<keyof LayerOptions, Json> {
  const distance = record({ type: { const: 'distance' }, scale: { ...NUMBER, exclusiveMinimum: 0 } }, [
    'type',
  ]);
  return {
    id: described('What picking reports where a shape has no id of its own.', STRING),
    fill: described('By default each shape has its own colour, or black.', anyOf(ref('color'), distance)),
    opacity: described('From 0 to 1. Default 1.', anyOf(SHARE, ref('param'))),
  };
}

function optionForms(option: Declaration, like: Json = option.default): Json[] {
  if (option.choices) return [{ enum: option.choices }];
  if (!Array.isArray(like)) {
    const { integer, min = -1e18, max = 1e18 } = option;
    return [{ type: integer ? 'integer' : 'number', minimum: min, maximum: max }, ref('param')];
  }
  const part = optionForms(option, like[0]);
  if (Array.isArray(like[0])) return [listOf(anyOf(...part)), ref('each'), ref('param')];
  const whole = option.uniform ? part : like.length === 2 ? [ref('param')] : [];
  return [tupleOf(anyOf(...part), like.length), ...whole];
}

/** An object with a kind's options and `others`, all of which are required. `packed` adds forms to each option. */
function nodeSchema(definition: Definition, others: JsonObject, packed: Json[] = []): Json {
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
    ...record({ ...others, ...Object.fromEntries(properties), ...(isShape && labels) }, required),
  };
}

function kindSchema(definition: Definition): Json {
  const operands = {
    none: {},
    one: { of: ref('field') },
    chain: { of: { ...listOf(ref('field')), minItems: 2 } },
    list: { of: listOf(ref('item')) },
  }[operandsTaken(definition)];
  return nodeSchema(definition, { type: true, ...operands } as JsonObject);
}

/** Chooses a schema by one key, so that a validator reports on the kind that was meant and not on every kind. */
function chosenBy(key: string, kinds: readonly Definition[], schemaOf: (kind: Definition) => Json): Json {
  return {
    ...having(key, { enum: kinds.map(({ name }) => name) }),
    allOf: kinds.map((kind) => when(having(key, { const: kind.name }), schemaOf(kind))),
  };
}

/** The JSON Schema of a scene file that can name these shapes and operators. */
export function sceneSchema(kinds: readonly Definition[]): JsonObject {
  const shapes = kinds.filter(({ type }) => type === 'shape');
  const paramValue = anyOf(NUMBER, tupleOf(NUMBER, 2), STRING, tupleOf(SHARE, 4), ref('each'));
  const declaration = anyOf(
    paramValue,
    record({ default: paramValue, min: NUMBER, max: NUMBER }, ['default']),
  );
  const layer = record({ ...layerOptions(), field: ref('field') }, ['field']);
  const file = {
    $schema: STRING,
    version: described('The version of the format.', { const: VERSION }),
    ...sceneOptions(),
    params: described('Values that can change later. Use one as { "param": "name" }.', byName(declaration)),
    fields: described('Fields to use by name, as often as you like.', byName(ref('item'))),
    layers: described(
      'From the bottom up.',
      listOf(when(anyOf(STRING, having('type')), ref('field'), layer)),
    ),
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `Isofield scene file, version ${VERSION}`,
    ...record(file, ['version', 'layers']),
    definitions: {
      color: anyOf(STRING, tupleOf(anyOf(SHARE, ref('param')), 4), ref('param')),
      param: record({ param: described('A name from "params".', STRING) }, ['param']),
      each: record({ each: described('The numbers of all instances, end to end.', listOf(NUMBER)) }, [
        'each',
      ]),
      field: when(STRING, true, chosenBy('type', kinds, kindSchema)),
      item: when(having('type', { const: 'instances' }), ref('instances'), ref('field')),
      instances: chosenBy('of', shapes, (shape) =>
        nodeSchema(shape, { type: true, of: true }, [ref('each'), ref('param')]),
      ),
    },
  };
}
