import { rootAt } from '../evaluation/root.ts';
import type { Range } from '../graph/argument.ts';
import type { Params } from '../params/param.ts';
import { hypot, type Vec2 } from '../scalar.ts';
import type { Field } from '../tree/node.ts';
import { checkNumber } from '../tree/options.ts';
import { findClosest } from './closest-point.ts';
import { normalOfEdge } from './edges.ts';
import { normalAt } from './gradient.ts';
import { resolution, steepness } from './measures.ts';

/** Where a circle overlaps a field. Moving the circle by `depth` along `normal` clears it of that edge. */
export interface Contact {
  /** How far the circle reaches past the edge, in the field's units. */
  depth: number;
  /** Of unit length, and out of the field. */
  normal: Vec2;
  /** The point of the edge that is nearest to the circle's centre. */
  point: Vec2;
}

const RADIUS: Range = { min: 0 };
const closest: Vec2 = [0.5, 0.5];

/** How a circle at (x, y) overlaps a field, or undefined if it doesn't. The depth is true for bounds too. */
export function circleContact(
  field: Field,
  x: number,
  y: number,
  radius: number,
  params?: Params,
  out?: Contact,
): Contact | undefined {
  const root = rootAt('circleContact', field, x, y, params);
  checkNumber('circleContact: radius', RADIUS, radius);
  const value = root.evaluator.valueAt(x, y, 0);
  if (value >= radius * steepness(root)) return undefined;
  const side = findClosest('circleContact', root, x, y, radius, closest);
  if (side === undefined) return undefined;
  const distance = side * hypot(x - closest[0], y - closest[1]);
  if (distance >= radius) return undefined;

  const contact = out ?? { depth: 0, normal: [0, 0], point: [0, 0] };
  contact.depth = radius - distance;
  contact.point[0] = closest[0];
  contact.point[1] = closest[1];
  if (Math.abs(distance) >= 1e3 * resolution(root, x, y)) {
    contact.normal[0] = (x - closest[0]) / distance;
    contact.normal[1] = (y - closest[1]) / distance;
  } else if (!normalOfEdge(root, closest[0], closest[1], contact.normal))
    normalAt(root, x, y, contact.normal);
  return contact;
}
