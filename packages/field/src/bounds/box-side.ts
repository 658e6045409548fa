import type { Params } from '../params/param.ts';
import { memoize } from '../params/snapshot.ts';
import type { Body } from '../tree/node.ts';
import type { Bounds } from './box.ts';
import { LevelBox } from './level-box.ts';

const boxes = /* @__PURE__ */ new WeakMap<Body, (params: Params | undefined) => Bounds>();

/** A measure: one side of the box around a field, in the order of `Bounds`. */
export function boxSide(node: Body, params: Params | undefined, side: number): number {
  const boxAt = boxes.get(node) ?? memoize(node.paramSet, (present) => new LevelBox(present).of(node, 0));
  boxes.set(node, boxAt);
  return boxAt(params)[side];
}
