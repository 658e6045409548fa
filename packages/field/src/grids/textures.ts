// Reads a distance texture that a shader has sampled with bilinear filtering. It is 0.5 at the edge, and more inside.
import { maskCrisp } from '../paint/masks.ts';
import { medianChannel } from './interpolation.ts';

/**
 * The distance that a texture's sample stands for. `range` is the whole width from a sample of 0 to one of 1, and the
 * distance is in its units.
 * @kernel
 */
export function textureDistance(texel: number, range: number): number {
  return (0.5 - texel) * range;
}

/**
 * A pixel's coverage from an SDF's sample. `range` and `pixelWidth`, the width of a screen pixel, are in texels.
 * @kernel
 */
export function maskTexture(texel: number, range: number, pixelWidth: number): number {
  // A pixel wider than the range would tint the texture's whole box.
  return maskCrisp(textureDistance(texel, range), Math.min(pixelWidth, range));
}

/**
 * A pixel's coverage from an MSDF's sample. `range` and `pixelWidth`, the width of a screen pixel, are in texels.
 * @kernel
 * @vector texel red green blue
 */
export function maskMSDF(
  red: number,
  green: number,
  blue: number,
  range: number,
  pixelWidth: number,
): number {
  return maskTexture(medianChannel(red, green, blue), range, pixelWidth);
}
