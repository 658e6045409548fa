// Glass. A lens along the edge moves the point at which a pixel reads what lies below, and the result takes the place
// of the picture. Colours are premultiplied.
import { mixColors } from '../../field/src/paint/compositing.ts';
import { clamp, hypot, TINY, type Vec2, type Vec3, type Vec4 } from '../../field/src/scalar.ts';
import { addShare, gradientOfSlope } from './steps.ts';

/** The rim's section is an arc of a circle. This is the square of the sine of its angle at the edge, where 1 is upright. */
const STEEPEST = 0.9;

/** The most pixels of the backdrop that one pixel averages, where the rim squeezes it. */
const WIDEST_SQUEEZE = 8;

/** The most taps to each side of the middle one. */
const MOST_TAPS = 6;

const gradient: Vec2 = [0, 0];

/**
 * How far a pixel looks from itself, in pixels right and down, and then how many of the backdrop's pixels it spans.
 * It looks `refraction` down the slope at the edge, and less as the arc of the rim flattens, until `width` inside.
 * The arc is also faded evenly, so that the flat middle starts unseen, and little is left where two slopes meet.
 * Where shapes melt together the slope fades to nothing between them, and so does the bend.
 * @kernel
 * @vector slope slopeX slopeY
 * @vector pixel acrossX acrossY downX downY
 */
export function lensBend(
  value: number,
  slopeX: number,
  slopeY: number,
  refraction: number,
  width: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
  out: Vec3,
): void {
  const outward = -value >= width ? 0 : 1 - Math.max(-value, 0) / Math.max(width, TINY);
  const height = Math.sqrt(1 - STEEPEST * outward * outward);
  const scale = (width > 0 ? refraction : 0) / (1 - Math.sqrt(1 - STEEPEST));
  gradientOfSlope(slopeX, slopeY, acrossX, acrossY, downX, downY, gradient);
  const steepness = hypot(gradient[0], gradient[1]);
  const along = (-scale * outward * (1 - height)) / Math.max(steepness, 1);
  // A move goes from the layer's units to pixels by the inverse of the matrix, and a gradient by that of its transpose.
  gradientOfSlope(along * gradient[0], along * gradient[1], acrossX, downX, acrossY, downY, gradient);
  out[0] = gradient[0];
  out[1] = gradient[1];
  const change =
    scale * (1 - height + (STEEPEST * outward * outward) / height) * Math.min(steepness, 1) * steepness;
  out[2] = clamp(Math.abs(1 - change / Math.max(width, TINY)), 1, WIDEST_SQUEEZE);
}

/**
 * Each channel is a tent of taps along the bend. This gives the pixels from green's middle to blue's, a tent's half
 * width, and the pixels from one tap to the next.
 * @vector bend bendX bendY squeeze
 */
function lensTents(bendX: number, bendY: number, squeeze: number, dispersion: number, out: Vec3): void {
  const length = hypot(bendX, bendY);
  const split = dispersion * length;
  // Tents as wide as they are apart run together into a spectrum.
  const half = Math.max(Math.min(squeeze, 1 + length), split);
  out[0] = split;
  out[1] = half;
  out[2] = Math.max((split + half) / (MOST_TAPS + 1), 1);
}

const tents: Vec3 = [0, 0, 0];

/**
 * How many taps a pixel takes to each side of the middle one.
 * @kernel
 * @vector bend bendX bendY squeeze
 */
export function lensTaps(bendX: number, bendY: number, squeeze: number, dispersion: number): number {
  lensTents(bendX, bendY, squeeze, dispersion, tents);
  return Math.min(Math.ceil((tents[0] + tents[1]) / tents[2]) - 1, MOST_TAPS);
}

/**
 * The weights of a tap in red, green and blue, and the multiple of the bend at which it lies. Alpha goes with green.
 * @kernel
 * @vector bend bendX bendY squeeze
 */
export function lensTap(
  bendX: number,
  bendY: number,
  squeeze: number,
  dispersion: number,
  tap: number,
  out: Vec4,
): void {
  lensTents(bendX, bendY, squeeze, dispersion, tents);
  const along = tap * tents[2];
  out[0] = Math.max(tents[1] - Math.abs(along + tents[0]), 0);
  out[1] = Math.max(tents[1] - Math.abs(along), 0);
  out[2] = Math.max(tents[1] - Math.abs(along - tents[0]), 0);
  out[3] = 1 + along / Math.max(hypot(bendX, bendY), 1e-6);
}

/**
 * The colour from the sums of the taps and of their weights. No channel may pass alpha, though each looked elsewhere.
 * @kernel
 * @vector sum r g b a
 * @vector weights ofR ofG ofB
 */
export function lensColor(
  r: number,
  g: number,
  b: number,
  a: number,
  ofR: number,
  ofG: number,
  ofB: number,
  out: Vec4,
): void {
  out[0] = r / ofR;
  out[1] = g / ofG;
  out[2] = b / ofB;
  out[3] = Math.max(a / ofG, r / ofR, b / ofB);
}

/**
 * Puts the glass in the place of the picture, before the layer's `ink` goes over both. Where ink `hides` what is
 * below it, the share is that which leaves the glass just the part of the shape that the fill does not cover. Then no
 * glass shows through a faded fill, nor as a fringe around it.
 * @kernel
 * @vector picture r g b a
 * @vector glass glassR glassG glassB glassA
 * @vector fill _fillR _fillG _fillB fillA
 * @vector ink _inkR _inkG _inkB inkA
 */
export function replaceByGlass(
  r: number,
  g: number,
  b: number,
  a: number,
  glassR: number,
  glassG: number,
  glassB: number,
  glassA: number,
  _fillR: number,
  _fillG: number,
  _fillB: number,
  fillA: number,
  _inkR: number,
  _inkG: number,
  _inkB: number,
  inkA: number,
  coverage: number,
  unclipped: number,
  opacity: number,
  isClipped: number,
  hides: number,
  out: Vec4,
): void {
  const shown = opacity * (isClipped > 0 ? unclipped : 1);
  const bare = Math.min(coverage * (1 - hides * fillA), 1 - hides * inkA);
  const share = clamp((shown * bare) / Math.max(1 - shown * hides * inkA, 1e-6), 0, 1);
  mixColors(r, g, b, a, glassR, glassG, glassB, glassA, share, out);
}

/**
 * Adds `opacity` of the change that a group's children made to the picture.
 * @kernel
 * @vector picture r g b a
 * @vector change changeR changeG changeB changeA
 */
export function addChange(
  r: number,
  g: number,
  b: number,
  a: number,
  changeR: number,
  changeG: number,
  changeB: number,
  changeA: number,
  opacity: number,
  out: Vec4,
): void {
  addShare(r, g, b, a, opacity, changeR, changeG, changeB, changeA, out);
}
