// The published JSON Schema. Only the build and the tests load this.
import {
  type DECLARATION_KEYS,
  gridShapeDefinition,
  KERNEL_LIMITS,
  MAX_LIPSCHITZ,
  type Option,
  operandsTaken,
  placementOptions,
} from '@isofield/field/internal/options';
import type { Definition } from '@isofield/field/internal/tree';
import { INPUT_UNITS, LONGEST_NAME, MAX_INPUTS, RESERVED_INPUTS } from '../components/inputs.ts';
import {
  GROUP,
  LAYER,
  MAX_STOPS,
  PATTERNS,
  type PaintOption,
  type PaintOptions,
} from '../paint/declarations.ts';
import type { SceneOptions } from '../scene.ts';
import { expressionSchemas } from './expression-schema.ts';
import { isObject, type Json, type JsonObject, MAX_SHAPES, VERSIONS } from './format.ts';
import { TEXEL_TYPES } from './texels.ts';

/** What the schema needs of an option. Its default says what form it has. */
interface Declaration extends Omit<Option, 'default' | 'unit' | 'choices'> {
  readonly default: unknown;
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
const NAME = { type: 'string', minLength: 1, maxLength: LONGEST_NAME };
const BOOLEAN = { type: 'boolean' };
const SHARE = { type: 'number', minimum: 0, maximum: 1 };

function sceneOptions(): Record<keyof SceneOptions, Json> {
  return { background: described('Behind all layers. Default: transparent.', ref('color')) };
}

/** A layer, an effect or a pattern: an object with these options and `others`, all of which are required. */
function paintSchema(options: PaintOptions, others: JsonObject = {}): JsonObject {
  const entries = Object.entries(options);
  const properties = entries.map(([name, option]) => {
    const isFixed = option.optional && (option.holds || !option.automatic);
    const preset = isFixed && 'default' in option && { default: option.default };
    return [name, { ...described(option.help, paintForm(option)), ...preset }];
  });
  const required = entries.filter(([, { optional }]) => !optional).map(([name]) => name);
  return record({ ...others, ...Object.fromEntries(properties) }, [...Object.keys(others), ...required]);
}

function paintForm(option: PaintOption): JsonObject {
  const perStop = (item: Json) => ({ ...listOf(item), minItems: 2, maxItems: MAX_STOPS });
  switch (option.holds) {
    case 'text':
      return STRING;
    case 'field':
    case 'color':
      return ref(option.holds);
    case 'colors':
      return perStop(ref('color'));
    case 'stops':
      return perStop(anyOf(SHARE, ref('param')));
    case 'image': {
      const side = { type: 'integer', minimum: 1 };
      const data = { ...STRING, contentEncoding: 'base64' };
      return record({ width: side, height: side, data }, ['width', 'height', 'data']);
    }
    case 'drawing':
      return ref('layer');
    case 'effect': {
      const one = paintSchema(option.options);
      return option.many ? when({ type: 'array' }, { ...listOf(one), maxItems: option.many }, one) : one;
    }
    case 'fill':
      return when(
        having('type', { enum: Object.keys(PATTERNS) }),
        {
          ...having('type', { enum: option.patterns }),
          allOf: option.patterns.map((type) => when(having('type', { const: type }), ref(`${type}Fill`))),
        },
        ref('color'),
      );
    default:
      return anyOf(...optionForms(option));
  }
}

function ownShape(): Record<'kernel' | (typeof DECLARATION_KEYS)[number], Json> {
  const numbers = [NUMBER, tupleOf(NUMBER, 2), tupleOf(NUMBER, 4)];
  const option: Record<keyof Option, Json> = {
    default: anyOf(...numbers, STRING),
    min: NUMBER,
    max: NUMBER,
    integer: BOOLEAN,
    choices: listOf(STRING),
    optional: BOOLEAN,
    uniform: BOOLEAN,
    unit: STRING,
    help: STRING,
  };
  const parameters = listOf(anyOf(STRING, tupleOf(STRING, 2)));
  const entry = record({ name: STRING, parameters, body: listOf(ref('term')) }, [
    'name',
    'parameters',
    'body',
  ]);
  const functions = { ...listOf(entry), minItems: 1, maxItems: KERNEL_LIMITS.functions };
  return {
    kernel: described('What compileKernel gives.', record({ functions }, ['functions'])),
    help: STRING,
    options: described(
      "By the names of the kernel's parameters.",
      byName(anyOf(...numbers, record(option, ['default']))),
    ),
    exact: described('Whether the value is the true distance.', BOOLEAN),
    lipschitz: described('The most that the value changes per unit.', {
      ...NUMBER,
      minimum: 1,
      maximum: MAX_LIPSCHITZ,
    }),
    boundingRadius: described('A circle about the origin that holds the shape.', ref('term')),
  };
}

function optionForms(option: Declaration, like = option.default): Json[] {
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
    ...having(
      key,
      anyOf({ enum: kinds.map(({ name }) => name) }, { ...STRING, not: { const: 'instances' } }),
    ),
    allOf: kinds.map((kind) => when(having(key, { const: kind.name }), schemaOf(kind))),
  };
}

/** A layer or a field that names only these kinds, at any depth. */
function onlyKinds(kinds: readonly Definition[], shapes: readonly Definition[]): Json {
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
function withoutUses(types: readonly string[]): Json {
  const inner = ref('noUse');
  const object = { type: 'object', properties: { type: { enum: types } }, additionalProperties: inner };
  return when({ type: 'array' }, listOf(inner), when({ type: 'object' }, object));
}

/** What a file or a component keeps to use by name. */
function namedSchemas(): JsonObject {
  return {
    expressions: described(
      'Expressions to use as { "expression": "name" }.',
      byName(when(having('type'), ref('use'), ref('call'))),
    ),
    fields: described('Fields to use by name, as often as you like.', byName(ref('item'))),
    groups: described('Groups to use by name, wherever a layer can stand.', byName(ref('group'))),
  };
}

function componentSchema(): Json {
  const fixed = anyOf(NUMBER, tupleOf(NUMBER, 2), STRING, tupleOf(SHARE, 4));
  const preset = when(having('type'), ref('field'), fixed);
  const declaration = record(
    {
      default: described('What it is when a use leaves it out.', preset),
      min: NUMBER,
      max: NUMBER,
      step: described("How far an editor's control moves it at a time.", { ...NUMBER, exclusiveMinimum: 0 }),
      unit: { enum: INPUT_UNITS },
      help: STRING,
    },
    ['default'],
  );
  const inputs = {
    ...byName(when({ type: 'object', not: having('type') }, declaration, preset)),
    propertyNames: { ...NAME, not: { enum: RESERVED_INPUTS } },
    maxProperties: MAX_INPUTS,
  };
  const value = when({ type: 'object' }, ref('param'), anyOf(NUMBER, ref('point'), ref('color')));
  return record(
    {
      help: STRING,
      inputs: described('Each is its default, or that with a range. Use one as { "input": "name" }.', inputs),
      ...namedSchemas(),
      body: described(
        'One field, layer, group or value.',
        when(anyOf(having('type'), having('field')), ref('layer'), value),
      ),
    },
    ['body'],
  );
}

/** The JSON Schema of a scene file that can name these shapes and operators. */
export function sceneSchema(catalogue: readonly Definition[]): JsonObject {
  // The catalogue's order depends on how its module was loaded.
  const kinds = [...catalogue].sort((a, b) => (a.name < b.name ? -1 : 1));
  const shapes = kinds.filter(({ type }) => type === 'shape');
  const paramValue = anyOf(NUMBER, tupleOf(NUMBER, 2), STRING, tupleOf(SHARE, 4), ref('each'));
  const declaration = anyOf(
    paramValue,
    record({ default: paramValue, min: NUMBER, max: NUMBER }, ['default']),
  );
  const layer = paintSchema(LAYER, { field: ref('field') });
  const patterns = Object.entries(PATTERNS).map(([type, options]) => [
    `${type}Fill`,
    paintSchema(options, { type: true }),
  ]);
  const file = {
    $schema: STRING,
    editor: { description: 'What the node editor keeps beside the scene. Other readers ignore it.' },
    version: described('The version of the format.', { enum: VERSIONS }),
    background: true,
    params: described('Values that can change later. Use one as { "param": "name" }.', byName(declaration)),
    shapes: described('Your own shapes, by the names that "type" then takes.', {
      ...byName(record(ownShape(), ['kernel'])),
      maxProperties: MAX_SHAPES,
    }),
    components: true,
    expressions: true,
    fields: true,
    groups: true,
    layers: true,
  };
  const drawn = {
    ...sceneOptions(),
    components: described('Definitions, by the names that "type" then takes.', {
      ...byName(componentSchema()),
      propertyNames: NAME,
    }),
    ...namedSchemas(),
    layers: described('From the bottom up.', listOf(ref('layer'))),
  };
  const types = [...kinds.map(({ name }) => name), ...Object.keys(PATTERNS), 'instances', 'group'];
  const hasNoneOf = { type: 'object', propertyNames: { not: { enum: types } } };
  const each = (schema: string) => ({
    properties: {
      ...Object.fromEntries(Object.keys(namedSchemas()).map((key) => [key, byName(ref(schema))])),
      layers: ref(schema),
    },
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `Isofield scene file, version ${VERSIONS.join(' or ')}`,
    ...record(file, ['version']),
    allOf: [
      when(having('components'), having('version', { const: 2 }), having('layers')),
      // Where a file gives a built-in name a meaning of its own, a schema can't tell what any `type` takes.
      when({ properties: { shapes: hasNoneOf, components: hasNoneOf } }, { properties: drawn }),
      // Nor can it look up the names in "shapes" and "components", so only a file without them has its types checked.
      when(anyOf(having('shapes'), having('components')), true, { allOf: [each('builtIn'), each('noUse')] }),
    ],
    definitions: {
      builtIn: onlyKinds(kinds, shapes),
      noUse: withoutUses(types),
      use: described(
        'A use of a component, with its inputs.',
        having('type', { ...STRING, not: { enum: types } }),
      ),
      layer: when(
        having('type', { const: 'group' }),
        ref('group'),
        when(anyOf(STRING, having('type'), having('input')), ref('field'), layer),
      ),
      group: paintSchema(GROUP, { type: { const: 'group' }, of: listOf(ref('layer')) }),
      term: anyOf(NUMBER, BOOLEAN, STRING, listOf(ref('term'))),
      color: anyOf(STRING, tupleOf(anyOf(SHARE, ref('param')), 4), ref('param')),
      ...expressionSchemas(),
      ...Object.fromEntries(patterns),
      contour: record(
        {
          points: described('A closed contour does not repeat its first point.', listOf(tupleOf(NUMBER, 2))),
          bulges: described(
            'For each edge, tan(sweep / 4) of its arc, clockwise. 0 is a line.',
            listOf(NUMBER),
          ),
          closed: described('Whether the last point joins the first.', BOOLEAN),
        },
        ['points', 'closed'],
      ),
      each: record({ each: described('The numbers of all instances, end to end.', listOf(NUMBER)) }, [
        'each',
      ]),
      input: record({ input: described('A name from "inputs".', STRING) }, ['input']),
      field: when(
        STRING,
        true,
        when({ ...having('input'), not: having('type') }, ref('input'), chosenBy('type', kinds, kindSchema)),
      ),
      item: when(having('type', { const: 'instances' }), ref('instances'), ref('field')),
      instances: chosenBy('of', shapes, (shape) =>
        nodeSchema(shape, { type: true, of: true }, [ref('each'), ref('param')]),
      ),
    },
  };
}
