// The formulas are those of the W3C's "Compositing and Blending", for premultiplied colours.
import { mix, type Vec4 } from '../scalar.ts';

/** A kernel takes a mode's index here. */
export const BLEND_MODES = ['normal', 'add', 'multiply', 'screen'] as const;
const ADD = 1;
const MULTIPLY = 2;
const SCREEN = 3;

/**
 * Lays `amount` of a colour over another. Both are premultiplied.
 * @kernel
 * @vector below belowR belowG belowB belowA
 * @vector color r g b a
 */
export function paintOver(
  belowR: number,
  belowG: number,
  belowB: number,
  belowA: number,
  r: number,
  g: number,
  b: number,
  a: number,
  amount: number,
  out: Vec4,
): void {
  const showing = 1 - a * amount;
  out[0] = r * amount + belowR * showing;
  out[1] = g * amount + belowG * showing;
  out[2] = b * amount + belowB * showing;
  out[3] = a * amount + belowA * showing;
}

function blendChannel(below: number, belowAlpha: number, above: number, alpha: number, mode: number): number {
  if (mode === ADD) return Math.min(above + below, 1);
  if (mode === MULTIPLY) return above * below + above * (1 - belowAlpha) + below * (1 - alpha);
  return above + below * (1 - (mode === SCREEN ? above : alpha));
}

/**
 * Blends `amount` of a colour into another. Both are premultiplied. Modes 0 to 3 are normal, add, multiply and screen.
 * @kernel
 * @vector below belowR belowG belowB belowA
 * @vector color r g b a
 */
export function paintBlend(
  belowR: number,
  belowG: number,
  belowB: number,
  belowA: number,
  r: number,
  g: number,
  b: number,
  a: number,
  amount: number,
  mode: number,
  out: Vec4,
): void {
  const alpha = a * amount;
  out[0] = blendChannel(belowR, belowA, r * amount, alpha, mode);
  out[1] = blendChannel(belowG, belowA, g * amount, alpha, mode);
  out[2] = blendChannel(belowB, belowA, b * amount, alpha, mode);
  out[3] = blendChannel(belowA, belowA, alpha, alpha, mode);
}

/**
 * Goes `share` of the way from one colour to another.
 * @kernel
 * @vector color r g b a
 * @vector other otherR otherG otherB otherA
 */
export function mixColors(
  r: number,
  g: number,
  b: number,
  a: number,
  otherR: number,
  otherG: number,
  otherB: number,
  otherA: number,
  share: number,
  out: Vec4,
): void {
  out[0] = mix(r, otherR, share);
  out[1] = mix(g, otherG, share);
  out[2] = mix(b, otherB, share);
  out[3] = mix(a, otherA, share);
}
