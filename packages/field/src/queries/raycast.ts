import { rootAt } from '../evaluation/root.ts';
import type { Params } from '../params/param.ts';
import { hypot, type Vec2 } from '../scalar.ts';
import { checkNames, reject } from '../tree/errors.ts';
import type { Field } from '../tree/node.ts';
import { march } from './march.ts';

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

/**
 * Where a ray first meets the edge, or undefined if it never does. A ray from inside meets it on the way out.
 * One from the edge itself meets it at once if it heads in, and not if it heads out, so a bounce needs no nudge.
 */
export function raycast(field: Field, ray: Ray, params?: Params, out?: RayHit): RayHit | undefined {
  checkNames('raycast', ray, RAY_OPTIONS);
  const { origin, direction, maxDistance = Infinity } = ray;
  const root = rootAt('raycast', field, origin?.[0], origin?.[1], params);
  const length = hypot(direction?.[0], direction?.[1]);
  if (!(length > 0 && length < Infinity))
    reject('raycast: direction', 'two finite numbers, not both 0', direction);
  if (!(maxDistance >= 0)) reject('raycast: maxDistance', 'a number from 0 up', maxDistance);
  const dx = direction[0] / length;
  const dy = direction[1] / length;
  const { distance, normal } = march(root, origin[0], origin[1], dx, dy, maxDistance);
  if (!(distance <= maxDistance && distance < Infinity)) return undefined;

  const x = origin[0] + distance * dx;
  const y = origin[1] + distance * dy;
  const hit = out ?? { distance, point: [0, 0], normal: [0, 0] };
  hit.distance = distance;
  hit.point[0] = x;
  hit.point[1] = y;
  hit.normal[0] = normal[0];
  hit.normal[1] = normal[1];
  return hit;
}
