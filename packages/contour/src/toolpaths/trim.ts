import { type Contour, evaluate, type Field, type Params, type Vec2 } from '@isofield/field';
import { pointOnArc } from '@isofield/field/internal/outlines';
import { paramsOf } from '@isofield/scene/internal/drawings';

export interface Tracing {
  readonly tolerance: number;
  readonly params?: Params;
}

/** Halving a step this often puts a crossing far within the tolerance. */
const HALVINGS = 30;

/** The parts of an open line that lie within a field. One that runs along its edge is kept. */
export function trimLine({ points, bulges = [] }: Contour, field: Field, tracing: Tracing): Contour[] {
  const { tolerance } = tracing;
  const params = paramsOf(field, tracing.params ?? {});
  const parts: { points: Readonly<Vec2>[]; bulges: number[]; closed: false }[] = [];
  let isJoined = false;
  for (let edge = 0; edge + 1 < points.length; edge++) {
    const [from, to, bulge] = [points[edge], points[edge + 1], bulges[edge] ?? 0];
    const pointAt = (share: number) =>
      share === 0 ? from : share === 1 ? to : pointOnArc(...from, ...to, bulge, share);
    // No arc is longer than this.
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) * (1 + bulge * bulge);
    const valueAt = (share: number) => evaluate(field, ...pointAt(share), params) - 1e-6 * tolerance;
    const stepFor = (value: number) => Math.max(Math.abs(value) / field.lipschitz, tolerance) / length;
    const spans = spansWithin(valueAt, stepFor);
    for (const [start, end] of spans) {
      if (!isJoined || start > 0) parts.push({ points: [pointAt(start)], bulges: [], closed: false });
      const part = parts[parts.length - 1];
      part.points.push(pointAt(end));
      part.bulges.push(Math.tan(Math.atan(bulge) * (end - start)));
    }
    isJoined = spans.at(-1)?.[1] === 1;
  }
  return parts;
}

/** Where, from 0 to 1, a value is negative. It steps as far as the value allows. */
function spansWithin(valueAt: (share: number) => number, stepFor: (value: number) => number): Vec2[] {
  const ends: number[] = [];
  let value = valueAt(0);
  if (value < 0) ends.push(0);
  for (let share = 0; share < 1; ) {
    let [before, after] = [share, Math.min(share + stepFor(value), 1)];
    const wasInside = value < 0;
    share = after;
    value = valueAt(share);
    if (value < 0 === wasInside) continue;
    for (let turn = 0; turn < HALVINGS; turn++) {
      const middle = (before + after) / 2;
      if (valueAt(middle) < 0 === wasInside) before = middle;
      else after = middle;
    }
    ends.push(after);
  }
  if (value < 0) ends.push(1);
  return ends.flatMap((start, at): Vec2[] =>
    at % 2 === 0 && start < ends[at + 1] ? [[start, ends[at + 1]]] : [],
  );
}
