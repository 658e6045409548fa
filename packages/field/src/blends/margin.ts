import { TINY } from '../scalar.ts';

/**
 * How far above a blend's result an operand must be before leaving it out changes the result by less than
 * `tolerance`. A far operand nudges a nearer one, which nudges the next, so no constant is safe. Each link of
 * such a chain spans at most the support, and the nudge fades along it. `support` and `fade` are multiples of `k`.
 * @kernel
 */
export function blendMargin(
  k: number,
  support: number,
  fade: number,
  operands: number,
  tolerance: number,
): number {
  const fading = Math.max(4, support + fade * Math.log(1 + (fade * k) / Math.max(tolerance, TINY)));
  return k * Math.min(fading, support * (operands - 1));
}
