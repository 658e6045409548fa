import type { Vec4 } from '../../field/src/scalar.ts';

/**
 * @kernel
 * @vector color r g b a
 */
export function premultiply(r: number, g: number, b: number, a: number, out: Vec4): void {
  out[0] = r * a;
  out[1] = g * a;
  out[2] = b * a;
  out[3] = a;
}

/**
 * @kernel
 * @vector color r g b a
 */
export function unpremultiply(r: number, g: number, b: number, a: number, out: Vec4): void {
  const gain = 1 / Math.max(a, 1e-6);
  out[0] = r * gain;
  out[1] = g * gain;
  out[2] = b * gain;
  out[3] = a;
}

function decodeChannel(value: number): number {
  return value <= 0.04045 ? value / 12.92 : Math.exp(2.4 * Math.log(Math.max(value + 0.055, 0.055) / 1.055));
}

function encodeChannel(value: number): number {
  return value <= 0.0031308
    ? value * 12.92
    : 1.055 * Math.exp(Math.log(Math.max(value, 0.003)) / 2.4) - 0.055;
}

/**
 * From sRGB, in which a scene is painted, to linear light.
 * @kernel
 * @vector color r g b a
 */
export function toLinear(r: number, g: number, b: number, a: number, out: Vec4): void {
  out[0] = decodeChannel(r);
  out[1] = decodeChannel(g);
  out[2] = decodeChannel(b);
  out[3] = a;
}

/**
 * From linear light to sRGB, in which a scene is painted.
 * @kernel
 * @vector color r g b a
 */
export function toSrgb(r: number, g: number, b: number, a: number, out: Vec4): void {
  out[0] = encodeChannel(r);
  out[1] = encodeChannel(g);
  out[2] = encodeChannel(b);
  out[3] = a;
}
