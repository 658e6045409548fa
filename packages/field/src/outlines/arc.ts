import { hypot, type Vec2 } from '../scalar.ts';

/** An angle, brought between −π and π. */
export function wrapAngle(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

/** The point at a share of the length of a line or an arc, whose bulge is as in a `Contour`. */
export function pointOnArc(
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  bulge: number,
  share: number,
): Vec2 {
  const sweep = 4 * Math.atan(bulge);
  const scale = sweep === 0 ? share : Math.sin(share * (sweep / 2)) / Math.sin(sweep / 2);
  const length = scale * hypot(endX - startX, endY - startY);
  const heading = Math.atan2(endY - startY, endX - startX) + (share / 2 - 0.5) * sweep;
  return [startX + length * Math.cos(heading), startY + length * Math.sin(heading)];
}
