// Repetition for shaders written by hand. Each moves a point into one cell, so a shape must stay within its cell and
// be symmetric in it for the distance to hold. `repeat` and `repeatPolar` look at the neighbours too.
import { clamp, fract, type Vec2 } from '../scalar.ts';
import { opRotate } from './motions.ts';

function nearestCell(x: number, spacing: number): number {
  return spacing > 0 ? Math.floor(x / spacing + 0.5) : 0;
}

function intoRow(x: number, spacing: number, count: number): number {
  const last = Math.max(count - 1, 0);
  const fromFirst = x + (last * spacing) / 2;
  return fromFirst - spacing * clamp(nearestCell(fromFirst, spacing), 0, last);
}

function intoMirroredRow(x: number, spacing: number): number {
  const cell = nearestCell(x, spacing);
  return fract(cell / 2) > 0 ? cell * spacing - x : x - cell * spacing;
}

/**
 * A point as seen from the nearest cell of an endless grid. A spacing of 0 leaves that axis alone.
 * @kernel
 * @vector p x y
 * @vector spacing spacingX spacingY
 */
export function opRepeat(x: number, y: number, spacingX: number, spacingY: number, out: Vec2): void {
  out[0] = x - spacingX * nearestCell(x, spacingX);
  out[1] = y - spacingY * nearestCell(y, spacingY);
}

/**
 * A point as seen from the nearest cell of a grid of `count` columns and rows, centred on the origin.
 * @kernel
 * @vector p x y
 * @vector spacing spacingX spacingY
 * @vector count countX countY
 */
export function opRepeatLimited(
  x: number,
  y: number,
  spacingX: number,
  spacingY: number,
  countX: number,
  countY: number,
  out: Vec2,
): void {
  out[0] = intoRow(x, spacingX, countX);
  out[1] = intoRow(y, spacingY, countY);
}

/**
 * As `opRepeat`, with every other cell flipped, so that a lopsided shape keeps its distance across the seams.
 * @kernel
 * @vector p x y
 * @vector spacing spacingX spacingY
 */
export function opRepeatMirrored(x: number, y: number, spacingX: number, spacingY: number, out: Vec2): void {
  out[0] = intoMirroredRow(x, spacingX);
  out[1] = intoMirroredRow(y, spacingY);
}

/**
 * A point turned into the first of `count` equal sectors about the origin, which is centred on +x.
 * @kernel
 * @vector p x y
 */
export function opRepeatPolar(x: number, y: number, count: number, out: Vec2): void {
  const sector = (2 * Math.PI) / Math.max(count, 1);
  opRotate(x, y, sector * nearestCell(Math.atan2(y, x), sector), out);
}
