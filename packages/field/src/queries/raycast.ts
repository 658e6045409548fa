import { type Root, rootAt } from '../evaluation/root.ts';
import type { Params } from '../params/param.ts';
import { FAR, hypot, type Vec2 } from '../scalar.ts';
import { checkNames, reject } from '../tree/errors.ts';
import type { Field } from '../tree/node.ts';
import { normalAt } from './gradient.ts';
import { checkSteepness, resolution, steepness } from './measures.ts';

/** What {@link raycast} takes. */
export interface Ray {
  /** Where it starts. */
  readonly origin: Readonly<Vec2>;
  /** Of any length. */
  readonly direction: Readonly<Vec2>;
  /** How far to look, in the field's units. Default: no limit. */
  readonly maxDistance?: number;
}

/** Where a ray meets an edge. */
export interface RayHit {
  /** From the ray's origin, in the field's units, whatever the length of its direction. */
  distance: number;
  /** Where it meets the edge. */
  point: Vec2;
  /** Of unit length, and out of the field. */
  normal: Vec2;
}

const RAY_OPTIONS = ['origin', 'direction', 'maxDistance'];

/** A ray that runs beside an edge creeps. After this many steps, each is at least a share of the way so far. */
const SAFE_STEPS = 2000;
const LEAST_SHARE = 0.005;

const slope: Vec2 = [0.5, 0.5];

/**
 * Where a ray first meets the edge, or undefined if it never does. A ray from inside meets it on the way out.
 * One from the edge itself meets it at once if it heads in, and not if it heads out, so a bounce needs no nudge.
 */
export function raycast(field: Field, ray: Ray, params?: Params, out?: RayHit): RayHit | undefined {
  checkNames('raycast', ray, RAY_OPTIONS);
  const { origin, direction, maxDistance = Infinity } = ray;
  const root = rootAt('raycast', field, origin?.[0], origin?.[1], params);
  checkSteepness('raycast', root);
  const length = hypot(direction?.[0], direction?.[1]);
  if (!(length > 0 && length < Infinity))
    reject('raycast: direction', 'two finite numbers, not both 0', direction);
  if (!(maxDistance >= 0)) reject('raycast: maxDistance', 'a number from 0 up', maxDistance);
  const dx = direction[0] / length;
  const dy = direction[1] / length;
  const distance = march(root, origin[0], origin[1], dx, dy, Math.min(maxDistance, 1e-6 * FAR));
  if (!(distance <= maxDistance && distance < Infinity)) return undefined;

  const x = origin[0] + distance * dx;
  const y = origin[1] + distance * dy;
  const hit = out ?? { distance, point: [0, 0], normal: [0, 0] };
  hit.distance = distance;
  hit.point[0] = x;
  hit.point[1] = y;
  // From just before the hit, so that a line of no width faces the ray.
  const back = Math.min(distance, 1e3 * resolution(root, x, y));
  normalAt(root, x - back * dx, y - back * dy, hit.normal);
  return hit;
}

/** Sphere tracing (Hart, 1996): no edge is nearer than the value allows, so that far is always safe to step. */
function march(root: Root, x: number, y: number, dx: number, dy: number, limit: number): number {
  const { evaluator } = root;
  const near = resolution(root, x, y);
  let value = evaluator.valueAt(x, y, 0);
  let distance = 0;
  if (Math.abs(value) <= 2 * near) {
    normalAt(root, x, y, slope);
    if (slope[0] * dx + slope[1] * dy < 0) return 0;
    distance = 1e3 * near;
    value = Math.abs(evaluator.valueAt(x + distance * dx, y + distance * dy, 0));
  }
  const side = value < 0 ? -1 : 1;
  for (let steps = 0; distance <= limit; steps++) {
    if (side * value <= near) return distance;
    const before = distance;
    distance += Math.max(
      (side * value) / steepness(root),
      near,
      steps > SAFE_STEPS ? LEAST_SHARE * distance : 0,
    );
    value = evaluator.valueAt(x + distance * dx, y + distance * dy, 0);
    if (side * value >= -near) continue;

    let low = before;
    for (let halvings = 0; halvings < 60 && distance - low > near; halvings++) {
      const middle = (low + distance) / 2;
      if (side * evaluator.valueAt(x + middle * dx, y + middle * dy, 0) > 0) low = middle;
      else distance = middle;
    }
    return distance;
  }
  return Infinity;
}
