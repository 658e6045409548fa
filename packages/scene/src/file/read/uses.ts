// Uses of components, and of their inputs.
import type { Field } from '@isofield/field';
import { show } from '@isofield/field/internal/checks';
import { NOUNS } from '@isofield/field/internal/options';
import { namesTakenBy } from '../../components/component.ts';
import type { Component } from '../../components/types.ts';
import { isObject } from '../format.ts';
import { construct } from './construct.ts';
import type { Place } from './place.ts';
import { needVersion2, type Scope } from './scope.ts';
import { suggest } from './suggest.ts';

const GIVEN = { ...NOUNS, field: 'a field', drawing: 'a drawing' };

/** Whether a place holds `{ "input": NAME }`. A use may have an input of that name, and a shape an option. */
export const isInputUse = ({ value }: Place): boolean =>
  isObject(value) && 'input' in value && !('type' in value);

/** The placeholder that `{ "input": NAME }` stands for. */
export function readInput(place: Place, scope: Scope): unknown {
  needVersion2(scope, place, 'is an input of a component');
  place.checkKeys('A use of an input', ['input']);
  const inputs = scope.inputs ?? place.fail("is an input, which only a component's body can use");
  const { value: name } = place.at('input');
  if (typeof name === 'string' && Object.hasOwn(inputs, name)) return inputs[name];
  return place.at('input').expected('a name from "inputs"', suggest(name, Object.keys(inputs)));
}

/** Throws because a use gives something else than belongs here. */
export function misplaced(place: Place, wanted: string, { name, gives }: Component): never {
  return place.fail(`must be ${wanted}, but the component ${show(name)} gives ${GIVEN[gives]}`);
}

/** Checks a use's keys, and lists the inputs that it gives a field for. */
export function fieldInputsAt(place: Place, component: Component): string[] {
  place.checkKeys(component.name, ['type', ...namesTakenBy(component)]);
  return Object.keys(component.inputs).filter(
    (name) => component.inputs[name].holds === 'field' && place.at(name).value !== undefined,
  );
}

/** Makes a use. `fields` are its field inputs, for a caller that reads those itself. */
export function readUse(
  place: Place,
  component: Component,
  scope: Scope,
  fields = new Map<string, Field>(
    fieldInputsAt(place, component).map((name) => [name, scope.field(place.at(name))]),
  ),
): ReturnType<Component> {
  const given = Object.keys(place.object('a use')).filter((name) => name !== 'type');
  const inputs = Object.fromEntries(
    given.map((name) => [name, fields.get(name) ?? scope.value(place.at(name))]),
  );
  return construct(place, scope.params, () => component(inputs));
}
