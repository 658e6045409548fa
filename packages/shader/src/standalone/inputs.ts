import { claimName } from '@isofield/compiler/internal/passes';
import type { ColorValue, Param } from '@isofield/field';
import { isColorValue } from '@isofield/field/internal/graph';
import { parseColor } from '@isofield/scene/internal/drawings';
import { toStem } from '../names.ts';

/** A parameter that the shader takes. */
export interface Input {
  readonly param: Param;
  /** Its name as ASCII letters and digits, and like no other's. */
  readonly stem: string;
  readonly kind: 'number' | 'point' | 'color';
  /** Its default. A colour is straight sRGB. */
  readonly value: readonly number[];
}

/** A packed parameter that the shader reads as an array, of as many rows as its default has. */
export interface InputArray {
  readonly param: Param<Float32Array>;
  readonly stem: string;
  /** How many numbers are in a row. */
  readonly width: number;
}

export const stemFor = ({ name }: Param, stems: Set<string>): string =>
  name === 'time' ? name : claimName(toStem(name, 'param'), stems);

export function toInput(param: Param, stem: string): Input {
  const { name, value } = param;
  if (isColorValue(value))
    return { param, stem, kind: 'color', value: parseColor(`param "${name}"`, value as ColorValue) };
  return typeof value === 'number'
    ? { param, stem, kind: 'number', value: [value] }
    : { param, stem, kind: 'point', value: [...(value as readonly number[])] };
}

export const isClock = ({ param }: Input): boolean => param.name === 'time';
