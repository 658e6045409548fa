import type { Bounds } from './box.ts';
import { buildBoxTree, searchBoxTree } from './box-tree.ts';

/** Finds which of some boxes meet another. */
export class BoxIndex {
  readonly #tree: Float64Array;

  constructor(boxes: readonly Bounds[]) {
    this.#tree = boxes.length > 0 ? buildBoxTree(Float64Array.from(boxes.flat())) : new Float64Array();
  }

  /** The numbers of those that come within `margin` of a box. */
  meeting([left, top, right, bottom]: Bounds, margin = 0): number[] {
    const tree = this.#tree;
    const found: number[] = [];
    const meets = (at: number) =>
      Math.max(tree[at] - right, tree[at + 1] - bottom, left - tree[at + 2], top - tree[at + 3]) <= margin;
    searchBoxTree(tree, meets, (item) => found.push(item));
    return found;
  }
}
