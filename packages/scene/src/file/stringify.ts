import type { Layer } from '../layer.ts';
import { type Drawing, toScene } from '../scene.ts';
import { checkLength, type Json, LAYER_OPTIONS, SCENE_OPTIONS, VERSION } from './format.ts';
import { FieldWriter } from './write/fields.ts';
import { KindWriter } from './write/kinds.ts';
import { layOut } from './write/layout.ts';
import { writeDeclaration, writeOptions } from './write/values.ts';

/** The text of a scene file, which {@link parseScene} reads back. A field that is used twice is written once. */
export function stringifyScene(drawing: Drawing): string {
  const scene = toScene(drawing);
  const kinds = new KindWriter();
  const fields = new FieldWriter(
    kinds,
    scene.layers.map(({ field }) => field),
  );
  const layers = scene.layers.map((layer) => writeLayer(layer, fields));
  const params = [...scene.params]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, param]) => [name, writeDeclaration(param)]);
  const text = layOut({
    version: VERSION,
    ...writeOptions(scene, SCENE_OPTIONS),
    ...(params.length > 0 && { params: Object.fromEntries(params) }),
    ...(kinds.shapes.size > 0 && { shapes: Object.fromEntries(kinds.shapes) }),
    ...(fields.named.size > 0 && { fields: Object.fromEntries(fields.named) }),
    layers,
  });
  checkLength('stringifyScene', text.length);
  return text;
}

function writeLayer(layer: Layer, fields: FieldWriter): Json {
  const options = writeOptions(layer, LAYER_OPTIONS);
  const field = fields.write(layer.field);
  return Object.keys(options).length > 0 ? { ...options, field } : field;
}
