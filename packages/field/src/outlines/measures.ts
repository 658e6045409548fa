import { type Bounds, enclose, NOWHERE } from '../bounds/box.ts';
import type { Contour } from './contour.ts';
import { edgesOf } from './quadrants.ts';

/** The area within a loop: positive if it runs clockwise on screen. */
export function signedArea({ points, bulges }: Contour): number {
  let twice = 0;
  for (const [index, [x, y]] of points.entries()) {
    const next = points[(index + 1) % points.length];
    const [dx, dy] = [next[0] - x, next[1] - y];
    const sweep = 4 * Math.atan(bulges?.[index] ?? 0);
    twice += (x - points[0][0]) * dy - (y - points[0][1]) * dx;
    if (Math.abs(sweep) > 1e-6)
      twice += ((dx * dx + dy * dy) * (sweep - Math.sin(sweep))) / (4 * Math.sin(sweep / 2) ** 2);
  }
  return twice / 2;
}

/** The length of a contour's chords, which is near enough to its own. */
export function chordLength(contour: Contour): number {
  return edgesOf([contour]).reduce((sum, { chord }) => sum + chord, 0);
}

export function boxOfContour(contour: Contour): Bounds {
  return edgesOf([contour]).reduce((box, edge) => enclose(box, edge.box), NOWHERE);
}
