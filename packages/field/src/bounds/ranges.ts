// Pruning holds a range of values as its middle and a *margin* to each side. A blend's result is then the blend of the
// middles, with the wider of the margins. These kernels bring intervals into that form, and keep them tight.

import type { Vec2 } from '../scalar.ts';
import { rivalValue } from './pruning.ts';

/** A few of an f32's least steps, as a share of a number. */
const ROUNDING = 4e-7;

/**
 * Antialiasing follows a pixel's slope to its corners, and where a field curves, that goes past the field's own range.
 * Paint whose field has no known slope takes a margin to be this many times as wide.
 */
export const OVERSHOOT = 9 / 8;

const cut: Vec2 = [0, 0];

/**
 * The middle and the margin of an interval, rounded outward.
 * @kernel
 */
export function rangeAbout(low: number, high: number, out: Vec2): void {
  out[0] = (low + high) / 2;
  out[1] = (high - low) / 2 + ROUNDING * Math.max(Math.abs(low), Math.abs(high));
}

/**
 * An operand's middle and margin, without the values at which its blend ignores it. In a union with a value from 0 to
 * 10, one from 5 to 100 may as well be from 5 to 10. The signs are those of `signsOf`.
 * @kernel
 */
export function narrowOperand(
  operand: number,
  margin: number,
  other: number,
  otherMargin: number,
  operandSign: number,
  resultSign: number,
  support: number,
  out: Vec2,
): void {
  const limit = rivalValue(other, resultSign) + otherMargin + support;
  const signed = operandSign * operand;
  rangeAbout(Math.min(signed - margin, limit), limit, cut);
  const isCut = signed + margin > limit;
  out[0] = isCut ? operandSign * cut[0] : operand;
  out[1] = isCut ? cut[1] : margin;
}
