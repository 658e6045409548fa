import { claimName } from '@isofield/compiler/internal';
import type { ColorValue, Param } from '@isofield/field';
import { isColorValue } from '@isofield/field/internal';
import { parseColor } from '@isofield/scene/internal';
import { toStem } from '../names.ts';
import { cannotChange } from './limits.ts';

/** A parameter that the shader takes. */
export interface Input {
  readonly param: Param;
  /** Its name as ASCII letters and digits, and like no other's. */
  readonly stem: string;
  readonly kind: 'number' | 'point' | 'color';
  /** Its default. A colour is straight sRGB. */
  readonly value: readonly number[];
}

export function toInput(param: Param, stems: Set<string>): Input {
  const { name, value } = param;
  if (value instanceof Float32Array) throw cannotChange('a packed array, of instances or of points,', [name]);
  const stem = name === 'time' ? name : claimName(toStem(name, 'param'), stems);
  if (isColorValue(value))
    return { param, stem, kind: 'color', value: parseColor(`param "${name}"`, value as ColorValue) };
  return typeof value === 'number'
    ? { param, stem, kind: 'number', value: [value] }
    : { param, stem, kind: 'point', value };
}

export const isClock = ({ param }: Input): boolean => param.name === 'time';
