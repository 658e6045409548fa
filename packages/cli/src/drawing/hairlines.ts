import { contourArcs } from '@isofield/contour';
import type { Contour } from '@isofield/field';
import type { Scene } from '@isofield/scene';

/** In millimetres. A stroke of one pixel is thinner. */
const WIDEST = 0.3;

/** Whether all of a scene's layers are so thin that they were likely drawn as the edges of parts. */
export function isHairlines({ layers }: Scene, mmPerUnit: number, tolerance: number): boolean {
  return (
    layers.length > 0 &&
    layers.every(({ field }) => meanWidth(contourArcs(field, { tolerance })) * mmPerUnit < WIDEST)
  );
}

/** Twice the area of some loops over their length. For a thin band, that is its width. */
function meanWidth(loops: readonly Contour[]): number {
  let [twiceArea, length] = [0, 0];
  for (const { points, bulges } of loops) {
    for (const [index, [x, y]] of points.entries()) {
      const [endX, endY] = points[(index + 1) % points.length];
      const chord = Math.hypot(endX - x, endY - y);
      const sweep = 4 * Math.atan(bulges?.[index] ?? 0);
      const radius = sweep && chord / (2 * Math.sin(sweep / 2));
      twiceArea += x * (endY - y) - y * (endX - x) + radius ** 2 * (sweep - Math.sin(sweep));
      length += sweep ? radius * sweep : chord;
    }
  }
  return twiceArea / length;
}
