// The patterns that are made of stripes.
import { maskCrisp } from '../../../paint/masks.ts';
import { clamp, fract, hypot, mix, TINY } from '../../../scalar.ts';
import { fadeToMean, patternStripes } from './filtering.ts';

const TURN = 2 * Math.PI;

/**
 * Unit squares, of which the one from the origin to (1, 1) is inked. `pixel` is a pixel's extent on each axis, or 0.
 * @kernel
 * @vector p x y
 * @vector pixel pixelX pixelY
 */
export function patternCheckers(x: number, y: number, pixelX: number, pixelY: number): number {
  const inColumn = patternStripes(x / 2, 0.5, pixelX / 2);
  return clamp(mix(1 - inColumn, inColumn, patternStripes(y / 2, 0.5, pixelY / 2)), 0, 1);
}

/**
 * Rings about the origin, which start at each whole radius plus `phase` and fill `share` of the way to the next.
 * `pixel` is a pixel's width, or 0.
 * @kernel
 * @vector p x y
 */
export function patternRings(x: number, y: number, share: number, phase: number, pixel: number): number {
  return patternStripes(hypot(x, y) - phase, share, pixel);
}

/**
 * `count` wedges about the origin, clockwise from the right, each of which fills `share` of the way to the next.
 * `pixel` is a pixel's width, or 0.
 * @kernel
 * @vector p x y
 */
export function patternWedges(x: number, y: number, count: number, share: number, pixel: number): number {
  const perRadian = count / TURN;
  const pixelArc = Math.abs(perRadian) * pixel;
  // Nearer to the origin than this, a pixel holds a whole wedge and its gap.
  const radius = Math.max(hypot(x, y), pixelArc, TINY);
  return patternStripes(Math.atan2(y, x) * perRadian, share, pixel > 0 ? pixelArc / radius : 0);
}

/**
 * Unit squares with a `gap` between them on each axis, in rows of which each lies `shift` to the right of the last.
 * `pixel` is a pixel's extent on each axis, or 0.
 * @kernel
 * @vector p x y
 * @vector gap gapX gapY
 * @vector pixel pixelX pixelY
 */
export function patternBricks(
  x: number,
  y: number,
  gapX: number,
  gapY: number,
  shift: number,
  pixelX: number,
  pixelY: number,
): number {
  const width = clamp(1 - gapX, 0, 1);
  const height = clamp(1 - gapY, 0, 1);
  // A pixel may hold parts of the two rows that meet at the nearest joint.
  const joint = Math.round(y);
  const inUpper =
    maskCrisp(y - joint + (1 - height) / 2, pixelY) - maskCrisp(y - joint + (1 + height) / 2, pixelY);
  const inLower =
    maskCrisp(y - joint - (1 + height) / 2, pixelY) - maskCrisp(y - joint - (1 - height) / 2, pixelY);
  const along = x - (1 - width) / 2 - fract(shift * joint);
  const ink =
    inUpper * patternStripes(along + shift, width, pixelX) + inLower * patternStripes(along, width, pixelX);
  return fadeToMean(ink, width * height, pixelY);
}
