// The tracer reads inside and outside from the signs at a cell's corners. A corner that lies on an edge has no sign to
// trust, and one on a seam between abutting shapes would pass for outside. Such a corner is a *snag*, and the tracer
// moves the side that it is on.
import type { Patch } from './patch.ts';

/** The lines on which a snag lies. Moving either frees it, so a line that would not help is left out. */
export interface Snag {
  readonly x?: number;
  readonly y?: number;
}

/** Finds a corner of a surveyed cell that all but lies on the level. */
export function findSnag(patch: Patch): Snag | undefined {
  const { corners, precision, step, size } = patch;
  // Slopes are taken over a step, which must not reach across a seam either.
  const near = Math.max(precision.hair, Math.min(4 * step, size / 1000));
  for (let corner = 0; corner < 4; corner++) {
    if (Math.abs(corners[corner]) >= near) continue;
    // A field that rises slowly is near its level far from any edge, where its sign is still good.
    const slope = Math.max(...corners.map(Math.abs), Math.abs(centerValue(patch))) / size;
    const margin = near * Math.min(1, 2 * slope, 4 * slopeAround(patch, corner, 16 * near));
    if (Math.abs(corners[corner]) < margin) return snagAt(patch, corner, margin);
  }
  return undefined;
}

/** Where a formula is flat at the level, no small move would free a corner, and its sign is as good as it gets. */
function slopeAround(patch: Patch, corner: number, radius: number): number {
  const [x, y] = cornerOf(patch, corner);
  const around = (angle: number) =>
    Math.abs(patch.valueAt(x + radius * Math.cos(angle), y + radius * Math.sin(angle)));
  return Math.max(around(0.4), around(2.5), around(4.6)) / radius;
}

/** Corners go clockwise from the top left. */
function cornerOf({ left, top, right, bottom }: Patch, corner: number): [x: number, y: number] {
  return [corner === 0 || corner === 3 ? left : right, corner < 2 ? top : bottom];
}

function centerValue(patch: Patch): number {
  return patch.valueAt((patch.left + patch.right) / 2, (patch.top + patch.bottom) / 2);
}

/** If the edge runs along one side, sliding the other side along it would leave the corner on it. */
function snagAt(patch: Patch, corner: number, margin: number): Snag {
  const [x, y] = cornerOf(patch, corner);
  const [otherX, otherY] = cornerOf(patch, (corner + 2) % 4);
  if (Math.abs(patch.valueAt(x, y + (otherY - y) / 16)) < margin) return { x };
  if (Math.abs(patch.valueAt(x + (otherX - x) / 16, y)) < margin) return { y };
  return { x, y };
}
