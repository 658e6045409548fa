import { gridEnvelope } from '../grids/extent.ts';
import { MOST_SLOPE } from '../normalize/slope.ts';
import type { Params } from '../params/param.ts';
import { mappingOf } from '../transforms/mapping.ts';
import { largestStretch } from '../transforms/matrix.ts';
import type { Body } from '../tree/node.ts';
import { type Bounds, EVERYWHERE, isEmpty } from './box.ts';
import { LevelBox } from './level-box.ts';

/** Outside `box`, a field's value is at least `rate` times the distance to it. */
export interface Envelope {
  readonly box: Bounds;
  readonly rate: number;
}

const girth = (box: Bounds) => box[2] - box[0] + box[3] - box[1];

/** An intersection rises as fast as any one operand does, but not as fast from the overlap of their boxes. */
const smaller = (a: Bounds, b: Bounds) => (girth(b) < girth(a) ? b : a);

export function envelopeOf(node: Body, params: Params | undefined, instance: number): Envelope {
  // A box that intervals find says nothing of how fast the value rises outside it.
  const box = new LevelBox(params, undefined, smaller, gridEnvelope, false).of(node, 0, undefined, instance);
  return { box: isEmpty(box) ? EVERYWHERE : box, rate: rateOf(node, params) };
}

function rateOf(node: Body, params: Params | undefined): number {
  const { definition, list } = node;
  if (definition.type === 'normalize') return rateOf(list[0], params) / MOST_SLOPE;
  const rate = list.reduce((least, item) => Math.min(least, rateOf(item, params)), 1);
  if (definition.type !== 'transform') return rate;
  const { forward, scale } = mappingOf(node, params);
  return (rate * scale) / largestStretch(forward[0], forward[1], forward[2], forward[3]);
}
