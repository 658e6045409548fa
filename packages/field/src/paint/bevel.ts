// A bevel is a surface that rises from a shape's edge to a flat top, `width` further in.
import { clamp, hypot, smoothstep, TINY, type Vec3, type Vec4 } from '../scalar.ts';
import { paintOver } from './compositing.ts';
import { maskCrisp } from './masks.ts';

/** A kernel takes a profile's index here. */
export const BEVEL_PROFILES = ['round', 'straight', 'smooth'] as const;
const ROUND = 0;
const STRAIGHT = 1;

function acrossBevel(value: number, width: number): number {
  return -value >= width ? 1 : Math.max(-value, 0) / Math.max(width, TINY);
}

/**
 * A bevel's height, from 0 at the edge to 1 on top. Profiles 0 to 2 are round, straight and smooth.
 * @kernel
 */
export function bevelHeight(value: number, width: number, profile: number): number {
  const across = acrossBevel(value, width);
  if (profile === ROUND) return across * (2 - across);
  return profile === STRAIGHT ? across : smoothstep(0, 1, across);
}

/**
 * A bevel's unit normal: x right, y down and z toward the viewer. `gradient` is the field's, `pixelWidth` the value's
 * change across a pixel, and `steepness` the bevel's height over its width.
 * @kernel
 * @vector gradient gradientX gradientY
 */
export function bevelNormal(
  value: number,
  gradientX: number,
  gradientY: number,
  pixelWidth: number,
  width: number,
  profile: number,
  steepness: number,
  out: Vec3,
): void {
  const across = acrossBevel(value, width);
  const rise = profile === ROUND ? 2 * (1 - across) : profile === STRAIGHT ? 1 : 6 * across * (1 - across);
  // The share of the pixel that is on the slope, which antialiases the crease at its top.
  const sloping = (maskCrisp(-value - width, pixelWidth) * width) / Math.max(width, pixelWidth, TINY);
  const tiltX = steepness * rise * sloping * gradientX;
  const tiltY = steepness * rise * sloping * gradientY;
  const size = hypot(hypot(tiltX, tiltY), 1);
  out[0] = tiltX / size;
  out[1] = tiltY / size;
  out[2] = 1 / size;
}

/**
 * Lights a colour from `light`, a unit vector toward it. A flat surface keeps its colour; one
 * that faces the light gets all of `highlight`, and one that the light misses all of `shade`. All are premultiplied.
 * @kernel
 * @vector color r g b a
 * @vector normal normalX normalY normalZ
 * @vector light lightX lightY lightZ
 * @vector highlight highlightR highlightG highlightB highlightA
 * @vector shade shadeR shadeG shadeB shadeA
 */
export function paintLight(
  r: number,
  g: number,
  b: number,
  a: number,
  normalX: number,
  normalY: number,
  normalZ: number,
  lightX: number,
  lightY: number,
  lightZ: number,
  highlightR: number,
  highlightG: number,
  highlightB: number,
  highlightA: number,
  shadeR: number,
  shadeG: number,
  shadeB: number,
  shadeA: number,
  out: Vec4,
): void {
  const gain = normalX * lightX + normalY * lightY + (normalZ - 1) * lightZ;
  const amount = clamp(Math.abs(gain) / Math.max(gain > 0 ? 1 - lightZ : lightZ, 0.1), 0, 1);
  if (gain > 0) paintOver(r, g, b, a, highlightR, highlightG, highlightB, highlightA, amount, out);
  else paintOver(r, g, b, a, shadeR, shadeG, shadeB, shadeA, amount, out);
}

/**
 * A normal as the opaque colour of a normal map, with green pointing up as in OpenGL.
 * @kernel
 * @vector normal normalX normalY normalZ
 */
export function paintNormal(normalX: number, normalY: number, normalZ: number, out: Vec4): void {
  out[0] = 0.5 + 0.5 * normalX;
  out[1] = 0.5 - 0.5 * normalY;
  out[2] = 0.5 + 0.5 * normalZ;
  out[3] = 1;
}
