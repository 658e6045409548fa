/**
 * How far above a quadratic blend's result an operand must be before leaving it out changes the result by less
 * than `tolerance`. A far operand nudges a nearer one, which nudges the next, so no constant is safe. The
 * formula is a fit to the worst such chain.
 * @kernel
 */
export function blendMargin(k: number, tolerance: number): number {
  // Past this ratio the error is below what an f32 holds of k.
  const ratio = Math.min(k, tolerance * 1e7) / tolerance;
  return k * Math.max(4, 1 + Math.log(1 + 0.408 * ratio) / 2.455);
}
