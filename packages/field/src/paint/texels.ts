// How an image is filtered. Back ends only fetch texels, and leave the hardware's filters alone, so that they agree.
// A shrunk image is read from its mipmaps (Williams, "Pyramidal Parametrics", 1983), and one that is shrunk more along
// one axis by several taps along that (McCormack et al., "Feline", 1999). UVs run from 0 to 1, with v down.
import { clamp, fract, hypot, type Vec2, type Vec3, type Vec4 } from '../scalar.ts';
import { maskCrisp } from './masks.ts';

/**
 * Along one axis of an image that is centred on the origin and `size` long: the UV at `x`, and how much of the image a
 * pixel spans. A step right changes x by `right`, and a step down by `down`.
 * @kernel
 */
export function imageAxis(x: number, size: number, right: number, down: number, out: Vec2): void {
  const pixel = hypot(right, down);
  // Copies smaller than a pixel would show only the rounding of x.
  const length = Math.max(size, pixel, 1e-12);
  out[0] = x / length + 0.5;
  out[1] = pixel / length;
}

/**
 * How to cover a pixel that spans this much of an image: the mipmap level, how many taps (from 1 to 16, and the last
 * may be a part of one), and the UVs from each tap to the next.
 * @kernel
 */
export function imageFootprint(spanU: number, spanV: number, width: number, height: number, out: Vec4): void {
  const across = spanU * width;
  const down = spanV * height;
  const longer = Math.max(across, down);
  const tap = Math.max(Math.min(across, down), longer / 16, 1);
  // A little less, so that rounding asks for no second level or tap.
  out[0] = Math.max(Math.log2(tap) - 1e-4, 0);
  out[1] = Math.max(longer / tap - 1e-4, 1);
  out[2] = across > down ? tap / width : 0;
  out[3] = across > down ? 0 : tap / height;
}

/**
 * How many steps from the pixel's centre one of its taps is, and that tap's weight.
 * @kernel
 */
export function imageTap(index: number, taps: number, out: Vec2): void {
  const part = Math.min(taps - index, 1);
  out[0] = index + (part - taps) / 2;
  out[1] = part / taps;
}

function wrapTexel(index: number, texels: number, repeats: boolean): number {
  // From the texel's middle, so that rounding can't put it in the wrong copy.
  return clamp(repeats ? index - texels * Math.floor((index + 0.5) / texels) : index, 0, texels - 1);
}

/**
 * Along one axis of one level: the two texels about a UV, and the second one's share. They mix over `blend` of the
 * image, but at most over a texel, so 1 is a linear filter.
 * @kernel
 */
export function imageTexels(uv: number, texels: number, blend: number, repeats: boolean, out: Vec3): void {
  const position = uv * texels - 0.5;
  out[0] = wrapTexel(Math.floor(position), texels, repeats);
  out[1] = wrapTexel(Math.floor(position) + 1, texels, repeats);
  out[2] = maskCrisp(0.5 - fract(position), Math.min(blend * texels, 1));
}

/**
 * The shares of the three texels from `2 × index` on in texel `index` of the next level, by the length that it covers
 * of each. `texels` is their level's count. The next has half as many, rounded down, but at least one.
 * @kernel
 */
export function mipmapShares(index: number, texels: number, out: Vec3): void {
  const length = texels / Math.max(Math.floor(texels / 2), 1);
  out[0] = (1 - index * Math.max(length - 2, 0)) / length;
  out[1] = texels > 1 ? 1 / length : 0;
  out[2] = ((index + 1) * Math.max(length - 2, 0)) / length;
}
