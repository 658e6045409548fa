import type { ColorValue } from '../params/color-value.ts';
import { isParam, type Param, type Params, type ParamValue } from '../params/param.ts';
import { paramValue } from '../params/values.ts';
import { clamp } from '../scalar.ts';
import type { Input, Link, Range } from './argument.ts';

/** All the numbers that a link reads from, before clamping. */
export function sourceValue({ source }: Link, params: Params | undefined): ParamValue {
  return isParam(source) ? paramValue(source, params) : source;
}

/** The nearest number that a range accepts. */
export function clampToRange({ min = -Infinity, max = Infinity, integer }: Range, value: number): number {
  return clamp(integer ? Math.round(value) : value, min, max);
}

/** Brings a number from a link's source into the link's range. */
export function clampToLink({ source, range }: Link, value: number): number {
  return clampToRange(range, isParam(source) ? clamp(value, source.min, source.max) : value);
}

/** An input's present value, for one instance or copy. */
export function readInput(input: Input, params: Params | undefined, copy: number): number {
  if (input.kind === 'place') throw new TypeError('A value that varies across the picture is not one number');
  if (input.kind !== 'link')
    return input.kind === 'copy' ? copy : input.measure(input.subject as never, params, input.index);
  const value = sourceValue(input, params);
  if (typeof value === 'number') return clampToLink(input, value);
  const numbers = typeof value === 'string' ? input.parse?.(input.source as Param<ColorValue>, value) : value;
  return clampToLink(input, (numbers as ArrayLike<number>)[input.offset + copy * input.stride]);
}
