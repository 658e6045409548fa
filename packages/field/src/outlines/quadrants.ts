import { hypot, type Vec2 } from '../scalar.ts';
import type { Contour } from './contour.ts';
import { Edge } from './edge.ts';

const QUARTER = 1.5707963267948966;

/** A flatter arc is a line. Its centre would be so far away that rounding moved it by more than it bulges. */
const LEAST_BULGE = 1e-8;

/** An arc may stray out of its quadrant by about this share of its length. */
const OVERSHOOT = 1e-12;

/** Adds a line or an arc to a list, split wherever it is level or upright. One of no length adds nothing. */
export function addEdges(edges: Edge[], start: Readonly<Vec2>, end: Readonly<Vec2>, bulge: number): void {
  const dx = end[0] - start[0];
  const dy = end[1] - start[1];
  const chord = hypot(dx, dy);
  if (chord === 0) return;
  const sweep = Math.abs(bulge) < LEAST_BULGE ? 0 : 4 * Math.atan(bulge);
  const curvature = sweep && (4 * bulge) / (chord * (1 + bulge * bulge));
  let x = start[0];
  let y = start[1];
  if (sweep !== 0) {
    const direction = Math.sign(sweep);
    const heading = Math.atan2(dy, dx) - sweep / 2;
    const margin = Math.sqrt(OVERSHOOT * Math.abs(sweep));
    const first = Math.ceil((direction * heading + margin) / QUARTER) * QUARTER - direction * heading;
    for (let turn = first; turn < Math.abs(sweep) - margin; turn += QUARTER) {
      const reach = (2 * Math.sin(turn / 2)) / Math.abs(curvature);
      const jointX = start[0] + reach * Math.cos(heading + (direction * turn) / 2);
      const jointY = start[1] + reach * Math.sin(heading + (direction * turn) / 2);
      if (jointX !== x || jointY !== y) edges.push(new Edge(x, y, jointX, jointY, curvature));
      x = jointX;
      y = jointY;
    }
  }
  if (x !== end[0] || y !== end[1]) edges.push(new Edge(x, y, end[0], end[1], curvature));
}

/** The edges of contours, in order. */
export function edgesOf(contours: readonly Contour[]): Edge[] {
  const edges: Edge[] = [];
  for (const { points, bulges, closed } of contours) {
    for (let index = 0; index < points.length - (closed ? 0 : 1); index++) {
      addEdges(edges, points[index], points[(index + 1) % points.length], bulges?.[index] ?? 0);
    }
  }
  return edges;
}

/** The closed contour that edges make. */
export function loopOf(edges: readonly Edge[]): Contour {
  return {
    points: edges.map(({ startX, startY }): Vec2 => [startX, startY]),
    bulges: edges.map(({ bulge }) => bulge),
    closed: true,
  };
}
