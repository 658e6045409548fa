// Ways to sample a field's value into a mask, which is 1 inside and 0 outside.
import { fract, smoothstep } from '../scalar.ts';

/**
 * A hard cut-off at the edge, with no antialiasing.
 * @kernel
 */
export function maskHard(value: number): number {
  return value < 0 ? 1 : 0;
}

/**
 * A smooth fade across the edge, `softness` wide in the field's own units. With 0 it is hard.
 * @kernel
 */
export function maskSoft(value: number, softness: number): number {
  if (2 * Math.abs(value) >= softness) return maskHard(value);
  return smoothstep(0, 1, 0.5 - value / softness);
}

/**
 * An edge one pixel wide, however the field is stretched. `pixelWidth` is how much the value changes across a pixel.
 * @kernel
 */
export function maskCrisp(value: number, pixelWidth: number): number {
  if (2 * Math.abs(value) >= pixelWidth) return maskHard(value);
  return 0.5 - value / pixelWidth;
}

/** How much ink the stripes hold from 0 up to `phase`, in periods. */
function inkUpTo(phase: number, share: number): number {
  return Math.floor(phase) * share + Math.min(fract(phase), share);
}

/**
 * Stripes that follow the edge. One starts at each multiple of `spacing`, and fills `share` of the way to the next.
 * They are averaged over `pixelWidth`, so those too fine to see fade to an even tone.
 * @kernel
 */
export function maskStripes(value: number, spacing: number, share: number, pixelWidth: number): number {
  if (spacing <= 0) return share;
  const phase = fract(value / spacing);
  // Any narrower, and the difference below would be lost to an f32's rounding.
  const half = Math.max(pixelWidth / spacing, 1e-4) / 2;
  return (inkUpTo(phase + half, share) - inkUpTo(phase - half, share)) / (2 * half);
}
