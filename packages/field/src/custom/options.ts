import type { Option, Options, OptionUnit } from '../tree/option.ts';
import { inRange } from '../tree/options.ts';
import type { Part } from './part.ts';

/** An option of your own shape, declared as those of the built-in shapes are. */
export interface OptionDeclaration {
  /** What it is when left out: a number, a list of 2 or 4, or one of `choices`. */
  readonly default: number | readonly number[] | string;
  /** The least that each number may be. Default: no limit. */
  readonly min?: number;
  /** The most that each number may be. Default: no limit. */
  readonly max?: number;
  /** Whether only whole numbers will do. Default false. */
  readonly integer?: boolean;
  /** The words that it accepts in place of numbers. The kernel gets the word's index. */
  readonly choices?: readonly string[];
  /** Whether it may be left out. Default true. */
  readonly optional?: boolean;
  /** Whether one number may stand for all of its numbers. Default false. */
  readonly uniform?: boolean;
  /** Default `'length'`, or `'choice'` if it has choices. */
  readonly unit?: OptionUnit;
  /** A sentence, which editors show. */
  readonly help?: string;
}

const KEYS = ['default', 'min', 'max', 'integer', 'choices', 'optional', 'uniform', 'unit', 'help'];
const UNITS = ['length', 'angle', 'count', 'ratio', 'choice'] as const;
const LARGEST = 1e18;
const MAX_CHOICES = 64;

/** Every shape has the first four. The others tell shapes, operators and layers apart in a scene file. */
const RESERVED = ['center', 'rotation', 'color', 'id', 'type', 'of', 'field', 'fill', 'opacity'];

const UNDECLARED: Option = { default: 1, unit: 'length', help: '' };

function readChoices(part: Part, initial: Part): Pick<Option, 'default' | 'choices'> {
  const choices = part
    .items(`a list of 1 to ${MAX_CHOICES} words`, 1, MAX_CHOICES)
    .map((word) => word.name());
  return {
    choices,
    default: choices.find((word) => word === initial.value) ?? initial.expected('one of the choices'),
  };
}

function readNumbers(part: Part, initial: Part): Omit<Option, 'unit' | 'help'> {
  const limit = (key: string, least: number) =>
    part.at(key).value === undefined ? undefined : part.at(key).number(least, LARGEST);
  const min = limit('min', -LARGEST);
  const range = { min, max: limit('max', min ?? -LARGEST), integer: part.at('integer').flag(false) };
  const read = (number: Part) =>
    typeof number.value === 'number' && inRange(range, number.value)
      ? number.value
      : number.expected(`a ${range.integer ? 'whole ' : ''}number within the option's range`);
  const { value } = initial;
  const numbers = Array.isArray(value)
    ? initial.items('a number, or a list of 2 or 4', value.length === 4 ? 4 : 2).map(read)
    : read(initial);
  return { ...range, default: numbers, uniform: part.at('uniform').flag(false) };
}

function readOption(part: Part): Option {
  const isBare = typeof part.value !== 'object' || Array.isArray(part.value);
  const initial = isBare ? part : part.at('default');
  if (!isBare) part.keys(KEYS);
  const hasChoices = part.at('choices').value !== undefined;
  if (hasChoices) part.keys(['default', 'choices', 'optional', 'unit', 'help']);
  const { value: unit = hasChoices ? 'choice' : 'length' } = part.at('unit');
  return {
    ...(hasChoices ? readChoices(part.at('choices'), initial) : readNumbers(part, initial)),
    optional: part.at('optional').flag(true),
    unit: UNITS.find((known) => known === unit) ?? part.at('unit').expected(`one of ${UNITS.join(', ')}`),
    help: part.at('help').text(),
  };
}

/**
 * Gives each of a kernel's parameters after x and y an option, in the kernel's order. An option of several numbers,
 * such as `size`, stands for the parameters `sizeX`, `sizeY` and so on.
 */
export function readOptions(declared: Part, parameters: readonly Part[]): Options {
  const names = parameters.map((parameter) => parameter.name());
  const stemOf = (name: string) => (name.endsWith('X') ? [name.slice(0, -1)] : []);
  const keys = declared.value === undefined ? [] : declared.keys([...names, ...names.flatMap(stemOf)]);
  const options: Record<string, Option> = {};
  for (let index = 0; index < names.length; ) {
    const name =
      stemOf(names[index]).find((stem) => keys.includes(stem) && !names.includes(stem)) ?? names[index];
    if (!name || RESERVED.includes(name) || name in Object.prototype) {
      parameters[index].fail(`would give an option the reserved name "${name}". Rename it`);
    }
    const option = keys.includes(name) ? readOption(declared.at(name)) : UNDECLARED;
    const covered = Array.isArray(option.default) ? option.default.map((_, at) => name + 'XYZW'[at]) : [name];
    if (covered.some((wanted) => wanted !== names[index++])) {
      declared.at(name).fail(`needs the kernel to take ${covered.join(', ')}`);
    }
    options[name] = option;
  }
  const unused = keys.find((key) => !Object.hasOwn(options, key));
  if (unused) declared.at(unused).fail('is already a part of another option');
  return options;
}
