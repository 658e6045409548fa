import { reject } from '../tree/errors.ts';

/** A CSS colour, or red, green, blue and alpha from 0 to 1. */
export type ColorValue = string | readonly [number, number, number, number];

const isChannel = (value: unknown) => typeof value === 'number' && value >= 0 && value <= 1;

/** Throws unless `color` has the form of a fixed colour. A string is parsed only when it is put in a scene. */
export function checkColorValue(subject: string, color: unknown): void {
  if (typeof color === 'string') return;
  if (Array.isArray(color) && color.length === 4 && [...color].every(isChannel)) return;
  reject(subject, 'a CSS colour or [r, g, b, a] from 0 to 1', color);
}

/** Whether a parameter's default makes it a colour. */
export function isColorValue(value: unknown): value is ColorValue {
  return typeof value === 'string' || (Array.isArray(value) && value.length === 4);
}
