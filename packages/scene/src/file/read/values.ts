import { type Param, param } from '@isofield/field';
import { time } from '@isofield/field/animate';
import { colorsNamed } from 'culori/fn';
import { isCssColor } from '../../color.ts';
import { texture } from '../../textures/texture.ts';
import { isList, isObject } from '../format.ts';
import { readImage } from '../images.ts';
import { construct, numberAdvice } from './construct.ts';
import type { Place } from './place.ts';
import { needVersion2, type Scope } from './scope.ts';
import { suggest } from './suggest.ts';
import { isInputUse, readInput } from './uses.ts';

/** No option holds lists and objects deeper than this. */
const DEEPEST_VALUE = 8;

/** Reads the file's `params`. */
export function readParams(place: Place, version: number): Map<string, Param> {
  const params = new Map<string, Param>([[time.name, time]]);
  if (place.value === undefined) return params;
  for (const name in place.object('an object of parameters by name')) {
    const entry = place.at(name);
    if (entry.at('type').value !== undefined) {
      params.set(name, readTexture(entry, name, version));
      continue;
    }
    const hasRange = isObject(entry.value) && !('each' in entry.value);
    if (hasRange) entry.checkKeys('A parameter', ['default', 'min', 'max']);
    const value = readDefault(hasRange ? entry.at('default') : entry);
    const [min, max] = ['min', 'max'].map((key) =>
      entry.at(key).value === undefined ? undefined : readNumber(entry.at(key)),
    );
    // Each overload of `param` takes one kind of value, and all of them do the same.
    params.set(
      name,
      construct(entry, params, () => param(name, value as number, { min, max })),
    );
  }
  return params;
}

function readTexture(entry: Place, name: string, version: number): Param {
  if (entry.at('type').value !== 'texture') entry.at('type').expected('"texture", or left out');
  needVersion2({ version }, entry, 'is a texture');
  entry.checkKeys('A texture', ['type', 'default']);
  const image = entry.at('default').value === undefined ? undefined : readImage(entry.at('default'));
  return construct(entry, new Map(), () => texture(name, image));
}

function readDefault(place: Place): number | number[] | string | Float32Array {
  const { value } = place;
  if (typeof value === 'string' && isCssColor(value)) return value;
  if (isObject(value)) return readPacked(place);
  if (typeof value === 'number') return value;
  if (!isList(value)) {
    const advice = suggest(value, Object.keys(colorsNamed)) || numberAdvice(value);
    return place.expected('a number, [x, y], a colour or { "each": […] }', advice);
  }
  return place.items('a list').map((item) => readNumber(item));
}

function readNumber(place: Place): number {
  const { value } = place;
  return typeof value === 'number' ? value : place.expected('a number', numberAdvice(value));
}

function readPacked(place: Place): Float32Array {
  place.checkKeys('A value for each instance', ['each']);
  const list = place.at('each');
  const numbers = isList(list.value) ? list.value : list.expected('a list of numbers');
  const packed = new Float32Array(numbers.length);
  for (let index = 0; index < numbers.length; index++) {
    const number = numbers[index];
    if (isList(number)) list.at(index).expected('a number', '. List all the numbers end to end');
    packed[index] = typeof number === 'number' ? number : readNumber(list.at(index));
  }
  return packed;
}

/** The named options that an object has, as the API takes them. Whatever is built from them checks them. */
export function readOptions(
  place: Place,
  names: readonly string[],
  scope: Scope,
  level = 0,
): Record<string, unknown> {
  const given = names.filter((name) => place.at(name).value !== undefined);
  return Object.fromEntries(given.map((name) => [name, readValue(place.at(name), scope, level)]));
}

export function readValue(place: Place, scope: Scope, level = 0): unknown {
  const { value } = place;
  if (level > DEEPEST_VALUE) return value;
  if (isList(value))
    return value.map((item, index) =>
      typeof item === 'object' ? readValue(place.at(index), scope, level + 1) : item,
    );
  if (!isObject(value)) return value;
  if ('type' in value)
    return scope.expression(place) ?? readOptions(place, Object.keys(value), scope, level + 1);
  if ('each' in value) return readPacked(place);
  if (isInputUse(place)) return readInput(place, scope);
  const expression = scope.expression(place);
  if (expression) return expression;
  // Any other object is left to the option's own check, which says best what belongs here.
  if (!('param' in value)) return place.checkSpelling(['param', 'each', 'type']).value;
  place.checkKeys('A use of a parameter', ['param']);
  const name = value.param;
  return (
    (typeof name === 'string' && scope.params.get(name)) ||
    place.at('param').expected('a name from "params"', suggest(name, scope.params.keys()))
  );
}
