// Noises from 0 to 1, with one feature to each unit square. A seed counts by its whole part.
import type { U32 } from '../../../hash.ts';
import { clamp, hypot, mix } from '../../../scalar.ts';
import { cellBits } from './random.ts';

export const MOST_OCTAVES = 8;

/** What `noiseGradient` declares. It is steepest at the middle of a square, with all four corners working together. */
const GRADIENT_SLOPE = 1.47;

/** Half of some random bits, as a number between −½ and ½ that is never 0. */
function centered(half: U32): number {
  return ((half & 0xffff) - 32767.5) / 65536;
}

/** The height at (x, y) of a plane that passes through a corner, with a slope of 1 in a random direction. */
function cornerPlane(column: number, row: number, seed: number, x: number, y: number): number {
  const bits: U32 = cellBits(column, row, seed);
  const towardX = centered(bits);
  const towardY = centered(bits >>> 16);
  return (towardX * x + towardY * y) / hypot(towardX, towardY);
}

/** From 0 to 1, with no slope or bend at either end. */
function quinticEase(t: number): number {
  return t * t * t * (10 + t * (6 * t - 15));
}

/**
 * Smooth noise from 0 to 1: random slopes at whole coordinates, eased in between. After Ken Perlin.
 * @kernel
 * @lipschitz 1.47
 * @vector p x y
 */
export function noiseGradient(x: number, y: number, seed: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const whole = Math.floor(seed);
  const across = x - column;
  const down = y - row;
  const eased = quinticEase(across);
  const top = mix(
    cornerPlane(column, row, whole, across, down),
    cornerPlane(column + 1, row, whole, across - 1, down),
    eased,
  );
  const bottom = mix(
    cornerPlane(column, row + 1, whole, across, down - 1),
    cornerPlane(column + 1, row + 1, whole, across - 1, down - 1),
    eased,
  );
  // The planes reach ±√½, at the middle of a square.
  return clamp(0.5 + Math.SQRT1_2 * mix(top, bottom, quinticEase(down)), 0, 1);
}

/**
 * Up to 8 `octaves` of gradient noise, each half the size of the last and `roughness` times as strong. A part of an
 * octave fades it in. `pixel` is a pixel's width, or 0: octaves finer than that are left out.
 * @kernel
 * @vector p x y
 */
export function noiseFractal(
  x: number,
  y: number,
  octaves: number,
  roughness: number,
  seed: number,
  pixel: number,
): number {
  let sum = 0;
  let power = 0;
  let strength = 1;
  // Each octave's x axis. The point is mapped afresh, since a box that is turned again and again grows.
  let axisX = 1;
  let axisY = 0;
  for (let octave = 0; octave < MOST_OCTAVES; octave++) {
    const weight = strength * clamp(Math.max(octaves, 1) - octave, 0, 1);
    if (weight <= 0) break;
    const shown = clamp(2 - 2 * pixel, 0, 1);
    const along = axisX * x - axisY * y + 17.3 * octave;
    const across = axisY * x + axisX * y + 5.6 * octave;
    if (shown > 0) sum += shown * weight * (noiseGradient(along, across, seed) - 0.5);
    power += weight * weight;
    strength *= roughness;
    pixel *= 2;
    // Each is also turned and moved, so that no two grids line up.
    const nextX = 1.6 * axisX - 1.2 * axisY;
    axisY = 1.2 * axisX + 1.6 * axisY;
    axisX = nextX;
  }
  // Unrelated noises add up by their squares, so this keeps the contrast of one.
  return clamp(0.5 + sum / Math.sqrt(power), 0, 1);
}

/** The steepest that `noiseFractal` can be with up to this many octaves and this roughness: all octaves rising together. */
export function fractalSlope(octaves = MOST_OCTAVES, roughness = 1): number {
  const weights = Array.from(
    { length: MOST_OCTAVES },
    (_, octave) => roughness ** octave * clamp(Math.max(octaves, 1) - octave, 0, 1),
  );
  return (
    (GRADIENT_SLOPE * weights.reduce((sum, weight, octave) => sum + weight * 2 ** octave, 0)) /
    Math.hypot(...weights)
  );
}

/**
 * The distance, up to 1, to the nearest of some points: one in each unit square, which strays from its middle by
 * `jitter`, from 0 to 1. After Steven Worley.
 * @kernel
 * @lipschitz 1
 * @vector p x y
 */
export function noiseCellular(x: number, y: number, jitter: number, seed: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const stray = clamp(jitter, 0, 1);
  let nearest = 1;
  // The point of any other square is at least 1 away.
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      const bits: U32 = cellBits(column + across, row + down, Math.floor(seed));
      const toX = across + 0.5 + stray * centered(bits) - (x - column);
      const toY = down + 0.5 + stray * centered(bits >>> 16) - (y - row);
      nearest = Math.min(nearest, hypot(toX, toY));
    }
  }
  return clamp(nearest, 0, 1);
}
