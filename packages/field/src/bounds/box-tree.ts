// A bounding volume hierarchy in one flat array, so that shaders can search it too. Each node knows where its subtree
// ends, so a search skips ahead and needs no stack.
import { clamp, FAR, fract, hypot } from '../scalar.ts';

/**
 * A binary tree of boxes, depth first, so that a node's left child is the next node. After its box, a node has the
 * number of the first node that is not below it, and then its item, or −1 if it has children.
 */
export const BOX_TREE = { next: 4, item: 5, words: 6 } as const;

/** Builds the tree over one or more boxes, given as four numbers each. Each split halves the items by position. */
export function buildBoxTree(boxes: Float64Array): Float64Array {
  const count = boxes.length / 4;
  const nodes = new Float64Array((2 * count - 1) * BOX_TREE.words);
  const order = new Uint32Array(count);
  const centersX = new Float64Array(count);
  const centersY = new Float64Array(count);
  for (let item = 0; item < count; item++) {
    order[item] = item;
    centersX[item] = clamp(boxes[4 * item], -FAR, FAR) + clamp(boxes[4 * item + 2], -FAR, FAR);
    centersY[item] = clamp(boxes[4 * item + 1], -FAR, FAR) + clamp(boxes[4 * item + 3], -FAR, FAR);
  }

  function build(node: number, start: number, end: number): void {
    const at = node * BOX_TREE.words;
    nodes[at + BOX_TREE.next] = node + 2 * (end - start) - 1;
    nodes[at + BOX_TREE.item] = end - start === 1 ? order[start] : -1;
    if (end - start === 1) {
      for (let side = 0; side < 4; side++) nodes[at + side] = boxes[4 * order[start] + side];
      return;
    }
    const middle = (start + end) >> 1;
    const isWide = spanOf(order, centersX, start, end) >= spanOf(order, centersY, start, end);
    partition(order, isWide ? centersX : centersY, start, middle, end);
    const right = node + 2 * (middle - start);
    build(node + 1, start, middle);
    build(right, middle, end);
    for (let side = 0; side < 4; side++) {
      const ofLeft = nodes[at + BOX_TREE.words + side];
      const ofRight = nodes[right * BOX_TREE.words + side];
      nodes[at + side] = side < 2 ? Math.min(ofLeft, ofRight) : Math.max(ofLeft, ofRight);
    }
  }

  build(0, 0, count);
  return nodes;
}

function spanOf(order: Uint32Array, keys: Float64Array, start: number, end: number): number {
  let low = Infinity;
  let high = -Infinity;
  for (let index = start; index < end; index++) {
    const key = keys[order[index]];
    if (key < low) low = key;
    if (key > high) high = key;
  }
  return high - low;
}

/** Hoare's selection: moves the items with the least keys to before `middle`. */
function partition(order: Uint32Array, keys: Float64Array, start: number, middle: number, end: number): void {
  for (let low = start, high = end - 1, pass = 0; low < high; pass++) {
    // The pivot's place wanders, because around a loop the one in the middle is an extreme every time.
    const pivot = keys[order[low + Math.floor((high - low) * fract(0.5 + 0.382 * pass))]];
    let up = low;
    let down = high;
    while (up <= down) {
      while (keys[order[up]] < pivot) up++;
      while (keys[order[down]] > pivot) down--;
      if (up > down) break;
      const item = order[up];
      order[up++] = order[down];
      order[down--] = item;
    }
    if (middle >= up) low = up;
    else if (middle <= down) high = down;
    else return;
  }
}

/** Calls `visit` with each item whose node, and every node above it, `accepts`. It is given where a node's box starts. */
export function searchBoxTree(
  nodes: ArrayLike<number>,
  accepts: (at: number) => boolean,
  visit: (item: number) => void,
): void {
  for (let node = 0; node < nodes[BOX_TREE.next]; ) {
    const at = node * BOX_TREE.words;
    const isAccepted = accepts(at);
    if (isAccepted && nodes[at + BOX_TREE.item] >= 0) visit(nodes[at + BOX_TREE.item]);
    node = isAccepted ? node + 1 : nodes[at + BOX_TREE.next];
  }
}

/** Queries spend most of their time here, and V8's `Math.max` is slower than a comparison. */
const gapTo = (at: number, low: number, high: number) => (at < low ? low - at : at > high ? at - high : 0);

/** How far a point is from a node's box: 0 inside it. */
export function distanceToNode(nodes: ArrayLike<number>, node: number, x: number, y: number): number {
  const at = node * BOX_TREE.words;
  return hypot(gapTo(x, nodes[at], nodes[at + 2]), gapTo(y, nodes[at + 1], nodes[at + 3]));
}
