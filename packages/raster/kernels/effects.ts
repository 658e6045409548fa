// The paint kernels of @isofield/field, with their planes first and their points in pixels from the view's centre.
import { bevelNormal } from '../../field/src/paint/bevel.ts';
import { paintBlend, paintOver } from '../../field/src/paint/compositing.ts';
import { maskGlow } from '../../field/src/paint/glow.ts';
import { hypot, type Vec2, type Vec3, type Vec4 } from '../../field/src/scalar.ts';

/**
 * A point in world units from a source's origin, given that of the view's centre.
 * @kernel
 */
export function sourcePoints(
  x: number,
  y: number,
  centerX: number,
  centerY: number,
  stepX: number,
  stepY: number,
  out: Vec2,
): void {
  out[0] = centerX + x * stepX;
  out[1] = centerY + y * stepY;
}

/** @kernel */
export function glowOver(
  belowR: number,
  belowG: number,
  belowB: number,
  belowA: number,
  value: number,
  slopeX: number,
  slopeY: number,
  edge: number,
  radius: number,
  falloff: number,
  r: number,
  g: number,
  b: number,
  a: number,
  out: Vec4,
): void {
  paintOver(
    belowR,
    belowG,
    belowB,
    belowA,
    r,
    g,
    b,
    a,
    maskGlow(value, slopeX, slopeY, edge, radius, falloff),
    out,
  );
}

/**
 * Lays a shadow's colour where its mask is 1, or with `isInner` where it is 0.
 * @kernel
 */
export function shadowOver(
  belowR: number,
  belowG: number,
  belowB: number,
  belowA: number,
  mask: number,
  isInner: number,
  r: number,
  g: number,
  b: number,
  a: number,
  out: Vec4,
): void {
  paintOver(belowR, belowG, belowB, belowA, r, g, b, a, Math.abs(isInner - mask), out);
}

/** @kernel */
export function difference(a: number, b: number): number {
  return a - b;
}

/** @kernel */
export function bevelNormals(
  value: number,
  slopeX: number,
  slopeY: number,
  stepX: number,
  stepY: number,
  width: number,
  profile: number,
  steepness: number,
  out: Vec3,
): void {
  bevelNormal(value, slopeX / stepX, slopeY / stepY, hypot(slopeX, slopeY), width, profile, steepness, out);
}

/** @kernel */
export function grey(level: number, out: Vec4): void {
  out[0] = level;
  out[1] = level;
  out[2] = level;
  out[3] = 1;
}

/**
 * Blends a finished layer into the picture.
 * @kernel
 */
export function blendLayer(
  belowR: number,
  belowG: number,
  belowB: number,
  belowA: number,
  r: number,
  g: number,
  b: number,
  a: number,
  unclipped: number,
  opacity: number,
  mode: number,
  out: Vec4,
): void {
  paintBlend(belowR, belowG, belowB, belowA, r, g, b, a, unclipped * opacity, mode, out);
}
