/** A whole turn. Written out because bundlers keep arithmetic on `Math.PI`, and any shape declared with it. */
export const TURN = 6.283185307179586;

/** Degrees as radians, for declarations. Mark each call as pure. */
export function radians(degrees: number): number {
  return (degrees / 360) * TURN;
}
