import { show } from '@isofield/field/internal/checks';
import { component } from '../../components/component.ts';
import { checkName, declareInput, INPUT_KEYS } from '../../components/inputs.ts';
import { checkDepth } from '../../components/template.ts';
import type { Component, ComponentBody, InputInfo } from '../../components/types.ts';
import { isList, isObject } from '../format.ts';
import { construct } from './construct.ts';
import type { Place } from './place.ts';
import type { FileContext } from './scope.ts';
import { NAMED_KEYS, ScopeReader } from './scope-reader.ts';

/** Reads a file's components, each where it is first used. */
export class ComponentReader {
  readonly context: FileContext;
  readonly #read = new Map<string, Component>();
  /** Those that are being read, each within the one before. */
  readonly #open: string[] = [];

  constructor(file: Place, declared: Pick<FileContext, 'version' | 'params' | 'kinds'>) {
    const components = file.at('components');
    if (components.value !== undefined) {
      for (const name in components.object('an object of components by name')) {
        if (name === 'instances') components.at(name).fail('has a reserved name');
        if (file.at('shapes').at(name).value !== undefined)
          components.at(name).fail('has the name of one of the "shapes"');
      }
    }
    this.context = {
      ...declared,
      components,
      depth: { expressions: 0, groups: 0 },
      // The file's own come before the catalogue, so it keeps its meaning when a later release has more.
      componentAt: (place) => {
        const type = isObject(place.value) && place.value.type;
        const isOwn = typeof type === 'string' && isObject(components.value) && type in components.value;
        return isOwn ? this.#named(type, place) : undefined;
      },
    };
  }

  /** All of them, used or not, in the file's order. */
  all(): Record<string, Component> {
    const { components } = this.context;
    const names = Object.keys(components.value ?? {});
    return Object.fromEntries(names.map((name) => [name, this.#named(name, components.at(name))]));
  }

  #named(name: string, use: Place): Component {
    const known = this.#read.get(name);
    if (known) return known;
    const { components, params, kinds } = this.context;
    const first = this.#open.indexOf(name);
    if (first >= 0) {
      const between = this.#open.slice(first + 1).map(show);
      const advice = kinds.has(name) ? `. To use the built-in ${name}, give the component another name` : '';
      use.fail(
        `makes the component ${show(name)} use itself${between.length > 0 ? `, through ${between.join(', ')}` : ''}${advice}`,
      );
    }
    construct(use, params, () => checkDepth(name, this.#open.push(name)));
    const made = readComponent(name, components.at(name), this.context);
    this.#open.pop();
    this.#read.set(name, made);
    return made;
  }
}

function readComponent(name: string, place: Place, file: FileContext): Component {
  place.object('a component, such as { "inputs": { … }, "body": … }');
  place.checkKeys('A component', ['help', 'inputs', ...NAMED_KEYS, 'body']);
  construct(place, file.params, () => checkName('its name', name));
  const { value: help = '' } = place.at('help');
  if (typeof help !== 'string') place.at('help').expected('a string');
  const scope = new ScopeReader(file, place);
  const inputs = readInputs(place.at('inputs'), scope);
  const build = (placeholders: Record<string, unknown>) => {
    scope.inputs = placeholders;
    const body = readBody(place, scope);
    scope.checkUnused();
    return body as ComponentBody;
  };
  return construct(place, file.params, () =>
    component(name, inputs, build, { help: help as string }),
  ) as Component;
}

function readInputs(place: Place, scope: ScopeReader): Record<string, InputInfo> {
  const names = place.value === undefined ? [] : Object.keys(place.object('an object of inputs by name'));
  const readDefault = (at: Place) => (holdsField(at, scope) ? scope.field(at) : scope.value(at));
  const declared = names.map((name) => {
    const entry = place.at(name);
    const isDeclaration = isObject(entry.value) && !('type' in entry.value);
    if (isDeclaration) entry.checkKeys('An input', INPUT_KEYS);
    const given = isDeclaration
      ? { ...entry.object('an input'), default: readDefault(entry.at('default')) }
      : readDefault(entry);
    return [name, construct(place, scope.params, () => declareInput('component', name, given), entry)];
  });
  return Object.fromEntries(declared);
}

/** Whether a place holds a field in full. */
function holdsField(place: Place, scope: ScopeReader): boolean {
  return place.at('type').value !== undefined && (scope.componentAt(place)?.gives ?? 'field') === 'field';
}

function readBody(owner: Place, scope: ScopeReader): unknown {
  const place = owner.at('body');
  const { value } = place;
  if (scope.layers.holdsDrawing(place)) return scope.layers.layer(place);
  const isFieldName = typeof value === 'string' && owner.at('fields').at(value).value !== undefined;
  if (isFieldName || holdsField(place, scope)) return scope.field(place);
  const isDrawn = (item: Place) => scope.layers.holdsDrawing(item) || holdsField(item, scope);
  if (isList(value) && (value.length === 0 || place.items('a list').some(isDrawn)))
    place.fail(
      'must be one field, layer, group or value. For several layers, write { "type": "group", "of": […] }',
    );
  if (isObject(value)) place.checkSpelling(['field']);
  return scope.value(place);
}
