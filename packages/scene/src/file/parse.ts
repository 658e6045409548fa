import { limitWork, reject } from '@isofield/field/internal/checks';
import type { Component } from '../components/types.ts';
import { type Scene, scene } from '../scene.ts';
import { SceneFileError } from './error.ts';
import { checkLength, SCENE_OPTIONS, VERSIONS } from './format.ts';
import { ComponentReader } from './read/components.ts';
import { construct, numberAdvice } from './read/construct.ts';
import { locate, parseJson } from './read/json.ts';
import { Fault, Place } from './read/place.ts';
import { needVersion2 } from './read/scope.ts';
import { NAMED_KEYS, ScopeReader } from './read/scope-reader.ts';
import { readKinds } from './read/shapes.ts';
import { readOptions, readParams } from './read/values.ts';

/**
 * Reads the text of a scene file: JSON, in which comments and trailing commas are allowed.
 *
 * @throws {SceneFileError} If the text is not a scene. It gives the line, the column and the path of the mistake.
 * @example parseScene('{ "version": 1, "layers": [{ "type": "circle", "radius": 50 }] }')
 */
export function parseScene(text: string): Scene {
  return parse('parseScene', text, (file) => {
    const { drawing, components } = readFile(file);
    if (drawing) return drawing;
    const [first = 'NAME'] = Object.keys(components);
    return file.fail(
      `is a library: it has "components" and no "layers" to draw. Add a use of one, as in "layers": [{ "type": ${JSON.stringify(first)} }]`,
    );
  });
}

/**
 * Reads all the components of a library or a scene file, by name.
 *
 * @throws {SceneFileError} If the text is neither.
 * @example const { button } = parseComponents(text);
 */
export function parseComponents(text: string): Record<string, Component> {
  return parse('parseComponents', text, (file) => readFile(file).components);
}

function parse<Result>(owner: string, text: string, read: (file: Place) => Result): Result {
  if (typeof text !== 'string') reject(`${owner}: the argument`, 'the text of a scene file', text);
  checkLength(owner, text.length);
  // Node's `readFile` leaves a byte order mark in the text.
  const json = text.replace(/^\uFEFF/, '');
  try {
    return limitWork(owner, json.length, () => read(new Place(parseJson(json))));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { path } = error.place;
    throw new SceneFileError(error.message, locate(json, path), path);
  }
}

/** A library has no drawing. */
function readFile(file: Place): { drawing?: Scene; components: Record<string, Component> } {
  const entries = file.object('an object such as { "version": 1, "layers": […] }');
  if (entries.version === undefined) file.checkSpelling(['version']);
  // First, because a newer file may differ in anything else.
  const version = readVersion(file.at('version'));
  file.checkKeys('A scene file', [
    '$schema',
    'version',
    ...SCENE_OPTIONS,
    'params',
    'shapes',
    'components',
    ...NAMED_KEYS,
    'layers',
    'editor',
  ]);
  for (const key of ['components', 'groups'])
    if (key in entries) needVersion2({ version }, file.at(key), `holds ${key}`);

  const params = readParams(file.at('params'), version);
  const reader = new ComponentReader(file, { version, params, kinds: readKinds(file.at('shapes')) });
  const components = reader.all();
  const scope = new ScopeReader(reader.context, file);
  const isLibrary = 'components' in entries && !('layers' in entries);
  const layers = isLibrary ? [] : scope.layers.list(file.at('layers'));
  scope.checkUnused();
  const options = readOptions(file, SCENE_OPTIONS, scope);
  const drawing = construct(file, params, () => scene(layers, options));
  return isLibrary ? { components } : { drawing, components };
}

function readVersion(place: Place): number {
  const { value } = place;
  const newest = Math.max(...VERSIONS);
  if (typeof value === 'number' && value > newest)
    place.fail(`${value} is newer than this release, which reads up to version ${newest}. Upgrade Isofield`);
  return (
    VERSIONS.find((known) => known === value) ?? place.expected(VERSIONS.join(' or '), numberAdvice(value))
  );
}
