import { limitWork, reject } from '@isofield/field/internal/checks';
import { type Layer, layer } from '../layer.ts';
import { LAYER } from '../paint/declarations.ts';
import { type Scene, scene } from '../scene.ts';
import { SceneFileError } from './error.ts';
import { checkLength, SCENE_OPTIONS, VERSION } from './format.ts';
import { construct, numberAdvice } from './read/construct.ts';
import { FieldReader } from './read/fields.ts';
import { locate, parseJson } from './read/json.ts';
import { PaintReader } from './read/paint.ts';
import { Fault, Place } from './read/place.ts';
import { readKinds } from './read/shapes.ts';
import { type Declared, readDeclared, readOptions } from './read/values.ts';

/**
 * Reads the text of a scene file: JSON, in which comments and trailing commas are allowed.
 *
 * @throws {SceneFileError} If the text is not a scene. It gives the line, the column and the path of the mistake.
 * @example parseScene('{ "version": 1, "layers": [{ "type": "circle", "radius": 50 }] }')
 */
export function parseScene(text: string): Scene {
  if (typeof text !== 'string') reject('parseScene: the argument', 'the text of a scene file', text);
  checkLength('parseScene', text.length);
  // Node's `readFile` leaves a byte order mark in the text.
  const json = text.replace(/^\uFEFF/, '');
  try {
    return limitWork('parseScene', json.length, () => readScene(new Place(parseJson(json))));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { path } = error.place;
    throw new SceneFileError(error.message, locate(json, path), path);
  }
}

function readScene(file: Place): Scene {
  file.object('an object such as { "version": 1, "layers": […] }');
  if (file.at('version').value === undefined) file.checkSpelling(['version']);
  // First, because a newer file may differ in anything else.
  checkVersion(file.at('version'));
  file.checkKeys('A scene file', [
    '$schema',
    'version',
    ...SCENE_OPTIONS,
    'params',
    'shapes',
    'expressions',
    'fields',
    'layers',
    'editor',
  ]);
  const params = readDeclared(file);
  const library = file.at('fields');
  if (library.value !== undefined) library.object('an object of fields by name');
  const fields = new FieldReader(readKinds(file.at('shapes')), params, library);
  const layers = file
    .at('layers')
    .items('a list of layers')
    .map((place) => readLayer(place, fields, params));
  fields.checkUnused();
  params.expressions.checkUnused();
  const options = readOptions(file, SCENE_OPTIONS, params);
  return construct(file, params, () => scene(layers, options));
}

function checkVersion(place: Place): void {
  const { value } = place;
  if (typeof value === 'number' && value > VERSION) {
    place.fail(`${value} is newer than this release, which reads up to version ${VERSION}. Upgrade Isofield`);
  }
  if (value !== VERSION) place.expected(`${VERSION}`, numberAdvice(value));
}

function readLayer(place: Place, fields: FieldReader, params: Declared): Layer {
  if (typeof place.value === 'string') return layer(fields.field(place));
  const entry = place.object('a layer, such as { "fill": "teal", "field": … }, or a field');
  if ('type' in entry && !('field' in entry)) {
    const paint = Object.keys(LAYER).find((name) => name !== 'id' && name in entry);
    if (paint)
      place.at(paint).fail(`belongs to a layer, not to a field. Write { "${paint}": …, "field": { … } }`);
    return layer(fields.field(place));
  }
  if (!('field' in entry))
    place.checkSpelling(['field', 'type']).fail('needs a "field" to be a layer, or a "type" to be a field');
  place.checkKeys('A layer', [...Object.keys(LAYER), 'field']);
  const field = fields.field(place.at('field'));
  const options = new PaintReader(fields, params).read(place, LAYER);
  return construct(place, params, () => layer(field, options));
}
