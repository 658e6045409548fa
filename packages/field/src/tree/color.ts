import { type ColorValue, checkColorValue } from '../params/color-value.ts';
import { isParam, type Param } from '../params/param.ts';
import { Computed, type Expression } from './computed.ts';
import { type Scalar, toArgument } from './options.ts';

/** A colour, fixed or changing: a CSS colour, or red, green, blue and alpha from 0 to 1. */
export type Color =
  | string
  | readonly [red: Scalar, green: Scalar, blue: Scalar, alpha: Scalar]
  | Param<ColorValue>
  | Expression<'color'>;

/** The range of red, green, blue and alpha. */
export const CHANNEL = { min: 0, max: 1 };

/** Throws unless `color` has the form of a colour. A string is parsed only when it is put in a scene. */
export function checkColor(subject: string, color: unknown): void {
  if (color instanceof Computed) color.expect(subject, 'color');
  else if (isParam(color)) checkColorValue(`${subject} (param "${color.name}")`, color.value);
  else if (!Array.isArray(color)) checkColorValue(subject, color);
  else {
    const fixed = color.map((part, at) =>
      typeof part === 'object' ? toArgument(`${subject}[${at}]`, CHANNEL, part, true) && 0 : part,
    );
    checkColorValue(subject, fixed);
  }
}
