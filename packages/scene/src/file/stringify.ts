import { reject, show } from '@isofield/field/internal/checks';
import { isComponent } from '../components/template.ts';
import type { Component, ComponentInfo } from '../components/types.ts';
import { type Drawing, toScene } from '../scene.ts';
import { checkLength, type Json, type JsonObject, SCENE_OPTIONS } from './format.ts';
import { takeCensus } from './write/census.ts';
import { FileWriter } from './write/file.ts';
import { layOut } from './write/layout.ts';
import { entryOf, ScopeWriter } from './write/scope.ts';
import { writeDeclaration } from './write/values.ts';

/**
 * The text of a scene file, which {@link parseScene} reads back. A component, or a field, group or expression that is
 * used twice, is written once. The file is of version 1 if that can hold the drawing, and otherwise of version 2.
 */
export function stringifyScene(drawing: Drawing): string {
  const scene = toScene(drawing);
  scene.paramSet.checkBound('stringifyScene');
  const census = takeCensus([scene.background, scene.layers]);
  const file = new FileWriter('stringifyScene', census);
  const scope = new ScopeWriter(file, census);
  const layers = scene.layers.map((layer) => scope.layer(layer));
  const options = scope.values.options(scene, SCENE_OPTIONS);
  const { shapes, components, params } = writeShared(file);
  const { background, ...body } = scope.finish(options, { layers }, shapes);
  return toText(file, { ...(background !== undefined && { background }), ...params, ...components, ...body });
}

/** The text of a library: a file of these components and all that they use, which {@link parseComponents} reads back. */
export function stringifyComponents(list: readonly ComponentInfo[]): string {
  const owner = 'stringifyComponents';
  if (!Array.isArray(list)) reject(`${owner}: the argument`, 'a list of components', list);
  for (const [index, item] of list.entries())
    if (!isComponent(item)) reject(`${owner}: item ${index}`, 'a component', item);
  const file = new FileWriter(owner, { ...takeCensus([]), components: new Set(list as Component[]) });
  file.version = 2;
  // Programs ask a library for its components by name, so none may gain a number.
  for (const item of list) {
    if (file.nameOf(item as Component) !== item.name)
      throw new TypeError(
        `${owner}: the name ${show(item.name)} is taken, by another component, a fill or a built-in kind that the file uses. Give the component another`,
      );
  }
  const { shapes, components, params } = writeShared(file);
  return toText(file, { ...params, ...shapes, components: {}, ...components });
}

/** What all scopes share. This comes last, since writing a scope finds its parameters and shapes. */
function writeShared(file: FileWriter): Record<'components' | 'shapes' | 'params', JsonObject> {
  const components = Array.from(file.components, ([component, census]): [string, Json] => [
    file.nameOf(component),
    new ScopeWriter(file, census).component(component),
  ]);
  const params = [...file.params.byName]
    .filter(([name]) => name !== 'time')
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, param]): [string, Json] => [name, writeDeclaration(param)]);
  return {
    components: entryOf('components', components),
    shapes: entryOf('shapes', [...file.kinds.shapes]),
    params: entryOf('params', params),
  };
}

function toText({ owner, version }: FileWriter, entries: JsonObject): string {
  const text = layOut({ version, ...entries });
  checkLength(owner, text.length);
  return text;
}
