// The blend modes that need straight colours. The formulas are those of the W3C's "Compositing and Blending".
import { clamp, TINY, type Vec3, type Vec4 } from '../../field/src/scalar.ts';

// Indices in `BLEND_FAMILIES`.
const OVERLAY = 0;
const DARKEN = 1;
const LIGHTEN = 2;
const DODGE = 3;
const BURN = 4;
const HARD_LIGHT = 5;
const SOFT_LIGHT = 6;
const DIFFERENCE = 7;
const HUE = 0;
const SATURATION = 1;
const LUMINOSITY = 3;

/** Dodge and burn jump where a channel is 0 or 1, so one that rounding has moved by this much still counts as that. */
const ROUNDING = 1e-5;

const blended: Vec3 = [0, 0, 0];

function straight(channel: number, alpha: number): number {
  return clamp(channel / Math.max(alpha, TINY), 0, 1);
}

function hardLight(below: number, above: number): number {
  return above <= 0.5 ? 2 * below * above : 1 - 2 * (1 - below) * (1 - above);
}

function dodge(below: number, above: number): number {
  return below < ROUNDING ? 0 : Math.min(below / Math.max(1 - above, ROUNDING), 1);
}

function softLight(below: number, above: number): number {
  const lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : Math.sqrt(below);
  return below + (2 * above - 1) * (above <= 0.5 ? below * (1 - below) : lifted - below);
}

function blendStraight(below: number, above: number, mode: number): number {
  if (mode === OVERLAY) return hardLight(above, below);
  if (mode === DARKEN) return Math.min(below, above);
  if (mode === LIGHTEN) return Math.max(below, above);
  if (mode === DODGE) return dodge(below, above);
  if (mode === BURN) return 1 - dodge(1 - below, 1 - above);
  if (mode === HARD_LIGHT) return hardLight(below, above);
  if (mode === SOFT_LIGHT) return softLight(below, above);
  return mode === DIFFERENCE ? Math.abs(below - above) : below + above - 2 * below * above;
}

/**
 * Where both colours are there, the `mixed` one shows. Elsewhere each shows as it is.
 * @vector below belowR belowG belowB belowA
 * @vector color r g b a
 * @vector mixed mixedR mixedG mixedB
 */
function joinBlended(
  belowR: number,
  belowG: number,
  belowB: number,
  belowA: number,
  r: number,
  g: number,
  b: number,
  a: number,
  amount: number,
  mixedR: number,
  mixedG: number,
  mixedB: number,
  out: Vec4,
): void {
  const alpha = a * amount;
  const ofAbove = amount * (1 - belowA);
  out[0] = r * ofAbove + belowR * (1 - alpha) + mixedR * alpha * belowA;
  out[1] = g * ofAbove + belowG * (1 - alpha) + mixedG * alpha * belowA;
  out[2] = b * ofAbove + belowB * (1 - alpha) + mixedB * alpha * belowA;
  out[3] = alpha + belowA * (1 - alpha);
}

/**
 * Blends `amount` of a colour into another, each channel by itself. Both are premultiplied.
 * @kernel
 * @vector below belowR belowG belowB belowA
 * @vector color r g b a
 */
export function blendByChannel(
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
  const red = blendStraight(straight(belowR, belowA), straight(r, a), mode);
  const green = blendStraight(straight(belowG, belowA), straight(g, a), mode);
  const blue = blendStraight(straight(belowB, belowA), straight(b, a), mode);
  joinBlended(belowR, belowG, belowB, belowA, r, g, b, a, amount, red, green, blue, out);
}

/** @vector color r g b */
function luminosityOf(r: number, g: number, b: number): number {
  return 0.3 * r + 0.59 * g + 0.11 * b;
}

/** @vector color r g b */
function saturationOf(r: number, g: number, b: number): number {
  return Math.max(r, g, b) - Math.min(r, g, b);
}

/**
 * The colour with the hue of the given one, and this saturation and luminosity. It loses what saturation it must, to
 * stay between black and white.
 * @vector color r g b
 */
function withTone(r: number, g: number, b: number, saturation: number, luminosity: number, out: Vec3): void {
  const own = luminosityOf(r, g, b);
  const spread = saturationOf(r, g, b);
  const toBlack = luminosity / Math.max(own - Math.min(r, g, b), TINY);
  const toWhite = (1 - luminosity) / Math.max(Math.max(r, g, b) - own, TINY);
  const gain = spread < ROUNDING ? 0 : Math.min(saturation / spread, toBlack, toWhite);
  out[0] = luminosity + (r - own) * gain;
  out[1] = luminosity + (g - own) * gain;
  out[2] = luminosity + (b - own) * gain;
}

/**
 * Blends `amount` of a colour into another, by taking hue, saturation and luminosity each from one. Both are premultiplied.
 * @kernel
 * @vector below belowR belowG belowB belowA
 * @vector color r g b a
 */
export function blendByHue(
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
  const underR = straight(belowR, belowA);
  const underG = straight(belowG, belowA);
  const underB = straight(belowB, belowA);
  const overR = straight(r, a);
  const overG = straight(g, a);
  const overB = straight(b, a);
  const keepsHue = mode === SATURATION || mode === LUMINOSITY;
  const keepsSaturation = mode === HUE || mode === LUMINOSITY;
  withTone(
    keepsHue ? underR : overR,
    keepsHue ? underG : overG,
    keepsHue ? underB : overB,
    keepsSaturation ? saturationOf(underR, underG, underB) : saturationOf(overR, overG, overB),
    mode === LUMINOSITY ? luminosityOf(overR, overG, overB) : luminosityOf(underR, underG, underB),
    blended,
  );
  joinBlended(belowR, belowG, belowB, belowA, r, g, b, a, amount, blended[0], blended[1], blended[2], out);
}
