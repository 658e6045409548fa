// What can be dragged on the canvas. A node's gizmo is its box and its handles. A handle turns a drag, given in the
// node's own frame, into a new graph.
import type { Bounds, Vec2 } from '@isofield/field';
import type { Graph } from '../graph/graph.ts';
import { DEGREE } from '../graph/slots.ts';

export interface Handle {
  readonly label: string;
  readonly look: 'move' | 'turn' | 'corner' | 'point';
  /** In the node's own frame, as are the points that `drag` takes. */
  readonly at: Vec2;
  /** The moment's graph after a drag. `round` rounds a length to what a pixel can tell apart. */
  drag(from: Vec2, to: Vec2, options: { snaps: boolean; round(length: number): number }): Graph;
}

/** A node as the canvas sees it. */
export interface Gizmo {
  /** From its own frame to the world. */
  readonly frame: DOMMatrix;
  /** The frame that its lengths are written in, if its own is scaled against that. */
  readonly outer?: DOMMatrix;
  readonly box?: Bounds;
  readonly handles: readonly Handle[];
}

const SNAP_ANGLE = Math.PI / 12;

export function mapPoint(matrix: DOMMatrix, [x, y]: Readonly<Vec2>): Vec2 {
  const point = matrix.transformPoint({ x, y });
  return [point.x, point.y];
}

/** A move, which keeps to an axis if it snaps. */
export const stepOf = (x: number, y: number, snaps: boolean): Vec2 =>
  snaps ? (Math.abs(x) > Math.abs(y) ? [x, 0] : [0, y]) : [x, y];

/** An angle after a drag about the origin, in whole degrees or in steps of 15. */
export function turnOf(angle: number, from: Vec2, to: Vec2, snaps: boolean): number {
  const turned = angle + Math.atan2(to[1], to[0]) - Math.atan2(from[1], from[0]);
  const step = snaps ? SNAP_ANGLE : DEGREE;
  return Math.round(Math.atan2(Math.sin(turned), Math.cos(turned)) / step) * step;
}

/** How many times further from the origin a drag ends than it starts. */
export const factorOf = (from: Vec2, to: Vec2) =>
  Math.max(0.01, Number((Math.hypot(...to) / Math.hypot(...from) || 1).toFixed(3)));

export function cornersOf([left, top, right, bottom]: Bounds, drag: Handle['drag']): Handle[] {
  const corners: Record<string, Vec2> = {
    'top left': [left, top],
    'top right': [right, top],
    'bottom left': [left, bottom],
    'bottom right': [right, bottom],
  };
  return Object.entries(corners).map(([name, at]) => ({ label: `Size, ${name}`, look: 'corner', at, drag }));
}
