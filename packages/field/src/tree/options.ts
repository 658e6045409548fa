import type { Argument, Range } from '../graph/argument.ts';
import { isParam, type Param } from '../params/param.ts';
import { Computed, type Expression } from './computed.ts';
import { reject, show } from './errors.ts';
import type { Given, Option, Options } from './option.ts';

/** A number, fixed or changing. */
export type Scalar = number | Param<number> | Expression<'number'>;

/** An x and a y, fixed or changing. */
export type Point = readonly [Scalar, Scalar] | Param<readonly [number, number]> | Expression<'point'>;

/** One number for each corner, clockwise from the top left as in CSS. */
export type Corners = readonly [topLeft: Scalar, topRight: Scalar, bottomRight: Scalar, bottomLeft: Scalar];

/** How many numbers an option holds. */
export function widthOf(option: Option): number {
  return typeof option.default === 'object' ? option.default.length : 1;
}

/** Checks given options against their declarations, and lists their numbers in the kernel's order. */
export function toArguments(owner: string, options: Options, given: Given, mayVary?: boolean): Argument[] {
  const args: Argument[] = [];
  for (const name in options)
    args.push(...optionArguments(`${owner}: ${name}`, options[name], given[name], mayVary));
  return args;
}

/** Checks one option, and lists its numbers. Only with `mayVary` may they differ from point to point. */
export function optionArguments(
  subject: string,
  option: Option,
  given: unknown,
  mayVary = option.varies,
): Argument[] {
  const value = given === undefined && option.optional ? option.default : given;
  if (option.choices) {
    const index = option.choices.indexOf(value as string);
    if (index >= 0) return [index];
    const words = option.choices.map(show);
    return reject(subject, words.length > 8 ? `one of ${words.join(', ')}` : words.join(' or '), value);
  }
  const width = widthOf(option);
  if (value instanceof Computed) return value.toArguments(subject, option, width, mayVary);
  if (width === 1) return [toArgument(subject, option, value, mayVary)];
  if (Array.isArray(value) && value.length === width) {
    return Array.from(value, (part, index) => toArgument(`${subject}[${index}]`, option, part, mayVary));
  }
  if (isParam(value) && Array.isArray(value.value) && width === 2 && value.value.length === 2) {
    return value.value.map((number, offset) => {
      checkNumber(`${subject}[${offset}]`, option, number);
      return { kind: 'link', source: value, offset, stride: 0, range: option };
    });
  }
  if (!option.uniform || Array.isArray(value)) reject(subject, `${width} numbers`, value);
  return Array(width).fill(toArgument(subject, option, value, mayVary));
}

/** Checks a number, or a parameter or an expression that stands for one. */
export function toArgument(subject: string, range: Range, value: unknown, mayVary?: boolean): Argument {
  if (value instanceof Computed) return value.toArguments(subject, range, 1, mayVary)[0];
  if (!isParam(value)) return checkNumber(subject, range, value);
  checkNumber(`${subject} (param "${value.name}")`, range, value.value);
  return { kind: 'link', source: value, offset: 0, stride: 0, range };
}

/** Whether a number is one that an option accepts. */
export function inRange({ min = -Infinity, max = Infinity, integer }: Range, value: number): boolean {
  // Lengths are squared in f32 on the GPU, so anything far past this would overflow there.
  return Math.abs(value) <= 1e18 && value >= min && value <= max && (!integer || Number.isInteger(value));
}

/** Returns `value` if the range accepts it, and throws otherwise. */
export function checkNumber(subject: string, range: Range, value: unknown): number {
  if (typeof value === 'number' && inRange(range, value)) return value;
  const { min, max, integer } = range;
  const below = max !== undefined && max < 1e18 ? `up to ${max}` : 'within ±1e18';
  const limits = min === undefined || min <= -1e18 ? below : `from ${min} to ${max ?? '1e18'}`;
  return reject(subject, `a ${integer ? 'whole ' : ''}number ${limits}`, value);
}

/** For a length that can't be 0, such as a tolerance. */
export function checkPositive(subject: string, value: unknown): number {
  if (typeof value === 'number' && value > 0 && value < Infinity) return value;
  return reject(subject, 'a number above 0', value);
}

/** Copies options, so that the caller's later changes don't reach the field. */
export function copyOptions(given: Given): Given {
  const copy: Record<string, unknown> = {};
  for (const name in given) if (given[name] !== undefined) copy[name] = copyValue(given[name], 2);
  return Object.freeze(copy);
}

function copyValue(value: unknown, levels: number): unknown {
  if (value instanceof Float32Array) return value.slice();
  if (levels === 0 || !Array.isArray(value)) return value;
  return Object.freeze(Array.from(value, (part) => copyValue(part, levels - 1)));
}
