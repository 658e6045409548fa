import { listFunctions } from '@isofield/field/internal/options';
import { colorsNamed } from 'culori/fn';
import { builtInKinds, isObject } from '../format.ts';
import { Fault, type Place } from './place.ts';
import { suggest } from './suggest.ts';

/** As in `circle: center[1] (param "y") must be a number, but is "2"`. */
const REJECTION = /^[^:]*: (?<option>[\w.[\]]+)(?<note> \(param .*?\))? must be (?<wanted>.*?), but is /s;

/**
 * Calls a function of the API on what was read at a place. Files and code thus share one set of checks;
 * this turns their errors into faults at the option that they name, or else at `whole`.
 */
export function construct<Result>(
  place: Place,
  params: ReadonlyMap<string, unknown>,
  build: () => Result,
  whole = place,
): Result {
  try {
    return build();
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    const match = REJECTION.exec(error.message);
    if (!match?.groups) throw new Fault(whole, `${whole.label}: ${error.message}`);
    const { option, note, wanted } = match.groups;
    const culprit = follow(place, option);
    if (culprit.value === undefined) culprit.expected(wanted);
    const found = error.message.slice(match[0].length);
    return culprit.fail(
      `${note?.slice(1).concat(' ') ?? ''}must be ${wanted}, but is ${found}${advice(culprit, wanted, params)}`,
    );
  }
}

/** The place that a path such as `center[1]` leads to. It stops at a parameter or an input, whose numbers lie elsewhere. */
function follow(start: Place, path: string): Place {
  let place = start;
  for (const [key] of path.matchAll(/\w+/g)) {
    const isReference = ['param', 'input'].some((key) => place.at(key).value !== undefined);
    if (isReference && place.at('type').value === undefined) break;
    if (place.at('each').value !== undefined) place = place.at('each');
    place = place.at(/^\d/.test(key) ? Number(key) : key);
  }
  return place;
}

function advice(place: Place, wanted: string, params: ReadonlyMap<string, unknown>): string {
  const { value } = place;
  if (place.at('each').value !== undefined) return '. Only "instances" take a value for each';
  if (builtInKinds().has(place.at('type').value as string) && wanted.includes('number'))
    return '. For the value of a field, write { "fieldValue": … }';
  if (isObject(value)) return functionAdvice(Object.keys(value));
  if (typeof value !== 'string') return '';
  if (wanted.includes('colour')) return suggest(value, Object.keys(colorsNamed));
  if (params.has(value)) return `. To use the parameter, write { "param": ${JSON.stringify(value)} }`;
  if (wanted.includes('number')) return numberAdvice(value);
  const choices = Array.from(wanted.matchAll(/["']([\w-]+)["']/g), ([, choice]) => choice);
  return suggest(value, choices);
}

function functionAdvice([first, ...others]: string[]): string {
  const known = [...listFunctions().keys(), 'expression', 'input'];
  if (!known.includes(first)) return suggest(first, known);
  return others.length > 0 ? `. An expression has one key, so "${first}" can have no other beside it` : '';
}

/** How to mend a number that was typed as a string. */
export function numberAdvice(value: unknown): string {
  return typeof value === 'string' && /\d/.test(value) ? '. Write numbers without quotes or units' : '';
}
