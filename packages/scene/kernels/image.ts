import { maskCrisp } from '../../field/src/paint/masks.ts';
import { clamp, fract, type Vec3 } from '../../field/src/scalar.ts';

function wrapTexel(index: number, texels: number, repeats: boolean): number {
  // From the texel's middle, so that rounding can't put it in the wrong copy.
  return clamp(repeats ? index - texels * Math.floor((index + 0.5) / texels) : index, 0, texels - 1);
}

/**
 * Along one axis of an image that is centred on the origin and `size` long: the two texels about `x`, and the second
 * one's share. With `isNearest` they mix only over the length of a `pixel`.
 * @kernel
 */
export function imageTexels(
  x: number,
  size: number,
  texels: number,
  pixel: number,
  isNearest: boolean,
  repeats: boolean,
  out: Vec3,
): void {
  // Copies smaller than a pixel would show only the rounding of x.
  const texel = Math.max(size / texels, pixel / texels, 1e-12);
  const position = x / texel + (texels - 1) / 2;
  out[0] = wrapTexel(Math.floor(position), texels, repeats);
  out[1] = wrapTexel(Math.floor(position) + 1, texels, repeats);
  out[2] = maskCrisp(0.5 - fract(position), isNearest ? Math.min(pixel / texel, 1) : 1);
}
