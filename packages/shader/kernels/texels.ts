import type { Vec2, Vec4 } from '../../field/src/scalar.ts';

/**
 * The width and height of one of an image's mipmap levels.
 * @kernel
 * @vector size width height
 */
export function levelSize(width: number, height: number, level: number, out: Vec2): void {
  // A GPU's powers are only close, and so are its quotients.
  const scale = Math.floor(2 ** level + 0.5);
  out[0] = Math.max(Math.floor((width + 0.5) / scale), 1);
  out[1] = Math.max(Math.floor((height + 0.5) / scale), 1);
}

/**
 * A level, held to those that an image has.
 * @kernel
 * @vector size width height
 */
export function heldLevel(width: number, height: number, level: number): number {
  return Math.min(Math.max(level, 0), Math.floor(Math.log2(Math.max(width, height) + 0.5)));
}

/**
 * One of the two texels in a row of a table. Each is red + 256 × green, and then blue + 256 × alpha.
 * @kernel
 * @vector row first second third fourth
 */
export function unpackTexel(
  first: number,
  second: number,
  third: number,
  fourth: number,
  index: number,
  out: Vec4,
): void {
  const isOdd = index > 2 * Math.floor(index / 2);
  const redGreen = isOdd ? third : first;
  const blueAlpha = isOdd ? fourth : second;
  const green = Math.floor(redGreen / 256);
  const alpha = Math.floor(blueAlpha / 256);
  out[0] = (redGreen - 256 * green) / 255;
  out[1] = green / 255;
  out[2] = (blueAlpha - 256 * alpha) / 255;
  out[3] = alpha / 255;
}

/**
 * The first or the second of the two texels that `imageTexels` gives, and its share.
 * @kernel
 * @vector texels first second share
 */
export function pickTexel(first: number, second: number, share: number, isSecond: number, out: Vec2): void {
  out[0] = first + (second - first) * isSecond;
  out[1] = Math.abs(1 - isSecond - share);
}
