// The published JSON Schema. Only the build and the tests load this.
import type { Definition } from '@isofield/field/internal/tree';
import { GROUP, LAYER, PATTERNS } from '../paint/declarations.ts';
import type { SceneOptions } from '../scene.ts';
import { type Json, type JsonObject, MAX_SHAPES, VERSIONS } from './format.ts';
import { componentSchema, namedSchemas, ownShape } from './schema/definitions.ts';
import { expressionSchemas } from './schema/expressions.ts';
import {
  anyOf,
  BOOLEAN,
  byName,
  described,
  having,
  listOf,
  NAME,
  NUMBER,
  record,
  ref,
  SHARE,
  STRING,
  tupleOf,
  when,
} from './schema/forms.ts';
import { chosenBy, kindSchema, nodeSchema, onlyKinds, withoutUses } from './schema/nodes.ts';
import { imageSchema, paintSchema } from './schema/paint.ts';

function sceneOptions(): Record<keyof SceneOptions, Json> {
  return { background: described('Behind all layers. Default: transparent.', ref('color')) };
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
    record({ type: { const: 'texture' }, default: ref('image') }, ['type']),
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
      image: imageSchema(),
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
