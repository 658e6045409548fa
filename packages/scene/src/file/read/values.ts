import { type Param, param } from '@isofield/field';
import { time } from '@isofield/field/animate';
import { colorsNamed } from 'culori/fn';
import { isCssColor } from '../../color.ts';
import { isList, isObject } from '../format.ts';
import { construct, numberAdvice } from './construct.ts';
import { ExpressionReader } from './expressions.ts';
import type { Place } from './place.ts';
import { suggest } from './suggest.ts';

/** A file's parameters by name, and its expressions. */
export interface Declared extends ReadonlyMap<string, Param> {
  readonly expressions: ExpressionReader;
}

/** Reads the file's `params`, and makes ready to read its `expressions`. */
export function readDeclared(file: Place): Declared {
  const params = readParams(file.at('params'));
  const expressions = new ExpressionReader(file.at('expressions'), params, (place) =>
    readValue(place, declared),
  );
  const declared: Declared = Object.assign(params, { expressions });
  return declared;
}

function readParams(place: Place): Map<string, Param> {
  const params = new Map<string, Param>([[time.name, time]]);
  if (place.value === undefined) return params;
  for (const name in place.object('an object of parameters by name')) {
    const entry = place.at(name);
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
  params: Declared,
): Record<string, unknown> {
  const given = names.filter((name) => place.at(name).value !== undefined);
  return Object.fromEntries(given.map((name) => [name, readValue(place.at(name), params)]));
}

function readValue(place: Place, params: Declared): unknown {
  const { value } = place;
  if (isList(value)) {
    return value.map((item, index) => (typeof item === 'object' ? readValue(place.at(index), params) : item));
  }
  if (!isObject(value)) return value;
  if ('type' in value) return readOptions(place, Object.keys(value), params);
  if ('each' in value) return readPacked(place);
  const expression = params.expressions.read(place);
  if (expression) return expression;
  // Any other object is left to the option's own check, which says best what belongs here.
  if (!('param' in value)) return place.checkSpelling(['param', 'each', 'type']).value;
  place.checkKeys('A use of a parameter', ['param']);
  const name = value.param;
  return (
    (typeof name === 'string' && params.get(name)) ||
    place.at('param').expected('a name from "params"', suggest(name, params.keys()))
  );
}
