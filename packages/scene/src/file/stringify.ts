import type { LayerNode } from '../layer.ts';
import { LAYER } from '../paint/declarations.ts';
import { type Drawing, toScene } from '../scene.ts';
import { checkLength, type Json, SCENE_OPTIONS, VERSION } from './format.ts';
import { nameExpressions } from './write/expressions.ts';
import { FieldWriter } from './write/fields.ts';
import { KindWriter } from './write/kinds.ts';
import { layOut } from './write/layout.ts';
import { writePaint } from './write/paint.ts';
import { writeDeclaration, writeOptions } from './write/values.ts';

/** The text of a scene file, which {@link parseScene} reads back. A field or an expression that is used twice is written once. */
export function stringifyScene(drawing: Drawing): string {
  const scene = toScene(drawing);
  const kinds = new KindWriter();
  const fields = new FieldWriter(
    kinds,
    scene.layers.flatMap(({ field, options: { clip } }) => (clip ? [clip, field] : field)),
  );
  const layers = scene.layers.map((layer) => writeLayer(layer as LayerNode, fields));
  const params = [...scene.params]
    .filter(([name]) => name !== 'time')
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, param]) => [name, writeDeclaration(param)]);
  const { body, named } = nameExpressions({
    ...writeOptions(scene, SCENE_OPTIONS),
    ...(kinds.shapes.size > 0 && { shapes: Object.fromEntries(kinds.shapes) }),
    ...(fields.named.size > 0 && { fields: Object.fromEntries(fields.named) }),
    layers,
  });
  const text = layOut({
    version: VERSION,
    ...writeOptions(body, SCENE_OPTIONS),
    ...(params.length > 0 && { params: Object.fromEntries(params) }),
    ...(named.size > 0 && { expressions: Object.fromEntries(named) }),
    ...body,
  });
  checkLength('stringifyScene', text.length);
  return text;
}

function writeLayer(layer: LayerNode, fields: FieldWriter): Json {
  const options = writePaint(layer.options, LAYER, fields);
  const field = fields.write(layer.field);
  return Object.keys(options).length > 0 ? { ...options, field } : field;
}
