import { checkNames, MAKER, reject, THIS_COPY } from '../tree/errors.ts';
import { type ColorValue, checkColorValue, isColorValue } from './color-value.ts';
import { isTextureSource, type TextureSource } from './texture-source.ts';

/** What a parameter can hold: a number, a point, a colour, packed numbers for `instances`, or a texture's image. */
export type ParamValue = number | readonly [number, number] | ColorValue | Float32Array | TextureSource;

/** Values by parameter name. A parameter that is left out takes its default. */
export type Params = Readonly<Record<string, ParamValue | undefined>>;

/** The range that a parameter's values are clamped to. */
export interface ParamOptions {
  /** The least that each number may be. Default: no limit. */
  readonly min?: number;
  /** The most that each number may be. Default: no limit. */
  readonly max?: number;
}

/** A named value that can change without building the field again. Made by {@link param}. */
export interface Param<Value extends ParamValue = ParamValue> {
  /** Its key in a {@link Params} object. */
  readonly name: string;
  /** The default. */
  readonly value: Value;
  /** The least that each of its numbers is clamped to, or `-Infinity`. */
  readonly min: number;
  /** The most that each of its numbers is clamped to, or `Infinity`. */
  readonly max: number;
}

/** What every `Param` is underneath. */
export abstract class ParamNode<Value extends ParamValue = ParamValue> implements Param<Value> {
  constructor(
    readonly name: string,
    readonly value: Value,
    readonly min: number,
    readonly max: number,
  ) {
    Object.freeze(this);
  }

  get [MAKER](): object {
    return THIS_COPY;
  }

  /** Throws unless `value` is finite and of the same kind as the default. */
  abstract check(value: unknown): void;
  /** Whether another parameter has the same default and range. */
  abstract isDeclaredLike(other: Param): boolean;
  /** Only a placeholder for a component's input has this. It throws, since `owner` needs a value and it has none. */
  refuse?(owner: string): never;
}

export const isParam = (value: unknown): value is Param => value instanceof ParamNode;

/** Apart from `ParamNode`, so that a bundle which declares no parameter holds none of these checks. */
export class DeclaredParam<Value extends ParamValue> extends ParamNode<Value> {
  check(value: unknown): void {
    checkValue(this.name, value, this.value);
  }

  isDeclaredLike(other: Param): boolean {
    const [own, others] = [numbersOf(this.value), numbersOf(other.value)];
    return (
      this.min === other.min &&
      this.max === other.max &&
      this.value.constructor === other.value.constructor &&
      own.length === others.length &&
      own.every((number, index) => number === others[index])
    );
  }
}

/** Declares a value that can change later. It stands wherever a number, a point, a colour or a packed array does. */
export function param(name: string, value: number, options?: ParamOptions): Param<number>;
/** Declares a point. `min` and `max` hold for both axes. */
export function param(
  name: string,
  value: readonly [number, number],
  options?: ParamOptions,
): Param<readonly [number, number]>;
/** Declares a colour, which takes no range. */
export function param(name: string, value: ColorValue): Param<ColorValue>;
/** Declares packed numbers, for `instances` or a polygon's points. Later values may have any length. */
export function param(name: string, value: Float32Array, options?: ParamOptions): Param<Float32Array>;
export function param(name: string, value: ParamValue, options: ParamOptions = {}): Param {
  checkParamName('param', name);
  const owner = `param "${name}"`;
  checkNames(owner, options, ['min', 'max']);
  const { min = -Infinity, max = Infinity } = options;
  if (typeof min !== 'number' || !(min < Infinity)) reject(`${owner}: min`, 'a number', min);
  if (typeof max !== 'number' || !(max >= min)) reject(`${owner}: max`, `a number of at least ${min}`, max);
  checkValue(name, value, value);
  if (isColorValue(value)) {
    if (min > -Infinity || max < Infinity) throw new TypeError(`${owner}: a colour takes no min or max`);
  } else if (numbersOf(value).some((number) => number < min || number > max)) {
    reject(owner, `from ${min} to ${max}`, value);
  }
  const copy = copyParamValue(value);
  if (Array.isArray(copy)) Object.freeze(copy);
  return new DeclaredParam(name, copy, min, max);
}

export function checkParamName(owner: string, name: string): void {
  if (typeof name !== 'string' || !name) reject(`${owner}: name`, 'a string that is not empty', name);
  if (name === 'time')
    throw new TypeError(`${owner}: the name "time" is reserved for the clock, which needs no declaration`);
}

/** A value that the caller's later changes don't reach. An image is left as it is. */
export function copyParamValue<Value extends ParamValue>(value: Value): Value {
  return typeof value === 'object' && !isTextureSource(value) ? (value.slice() as Value) : value;
}

/** A parameter's value as a list. */
function numbersOf(value: ParamValue): readonly number[] {
  return (typeof value === 'object' ? value : [value]) as readonly number[];
}

function checkValue(name: string, value: unknown, like: ParamValue): void {
  if (like instanceof Float32Array) {
    if (!(value instanceof Float32Array)) reject(`param "${name}"`, 'a Float32Array', value);
    const index = firstNonFinite(value);
    if (index >= 0) reject(`param "${name}"[${index}]`, 'a finite number', value[index]);
  } else if (isColorValue(like)) {
    checkColorValue(`param "${name}"`, value);
  } else if (Array.isArray(like)) {
    if (
      !Array.isArray(value) ||
      value.length !== 2 ||
      !Number.isFinite(value[0]) ||
      !Number.isFinite(value[1])
    ) {
      reject(`param "${name}"`, 'two finite numbers', value);
    }
  } else if (!Number.isFinite(value)) {
    reject(`param "${name}"`, 'a finite number', value);
  }
}

/**
 * Millions may be checked on every frame. In f64 no sum of them overflows, so it is finite only if they all are.
 * Memory delivers four runs at once faster than one.
 */
function firstNonFinite(numbers: Float32Array): number {
  const run = 2 * (numbers.length >> 3);
  let sum = 0;
  for (let a = 0, b = run, c = 2 * run, d = 3 * run; a < run; a += 2, b += 2, c += 2, d += 2) {
    const half = numbers[a] + numbers[a + 1] + (numbers[b] + numbers[b + 1]);
    sum += half + (numbers[c] + numbers[c + 1] + (numbers[d] + numbers[d + 1]));
  }
  for (let at = 4 * run; at < numbers.length; at++) sum += numbers[at];
  return Number.isFinite(sum) ? -1 : numbers.findIndex((number) => !Number.isFinite(number));
}
