import { reject } from './errors.ts';

/** A CSS colour, or red, green, blue and alpha from 0 to 1. */
export type Color = string | readonly [number, number, number, number];

/** Throws unless `color` has the form of a colour. A string is parsed only when it is put in a scene. */
export function checkColor(subject: string, color: unknown): void {
  const isChannel = (value: unknown) => typeof value === 'number' && value >= 0 && value <= 1;
  if (
    typeof color === 'string' ||
    (Array.isArray(color) && color.length === 4 && [...color].every(isChannel))
  )
    return;
  reject(subject, 'a CSS colour or [r, g, b, a] from 0 to 1', color);
}
