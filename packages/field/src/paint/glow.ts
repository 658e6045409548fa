import { hypot } from '../scalar.ts';

/**
 * A glow's strength: 1 where the value is `edge`, and falling to 0 at `radius` beyond it by the power `falloff`.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function maskGlow(
  value: number,
  slopeX: number,
  slopeY: number,
  edge: number,
  radius: number,
  falloff: number,
): number {
  const left = radius - Math.max(value - edge, 0);
  if (left <= 0) return 0;
  // One narrower than a pixel fades, or it would leave a fringe as it shrinks to nothing.
  return ((left / radius) ** falloff * radius) / Math.max(radius, hypot(slopeX, slopeY));
}
