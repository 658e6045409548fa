// Finds the pairs of edges that may cross, and the edges that a ray may meet, without trying them all.
import { BOX_TREE, buildBoxTree } from '../bounds/box-tree.ts';
import type { Edge } from './edge.ts';

/** A turned rectangle: its centre, its direction, and half its length and width. It takes as many words as a node. */
const X = 0;
const Y = 1;
const AHEAD_X = 2;
const AHEAD_Y = 3;
const LENGTH = 4;
const WIDTH = 5;

/**
 * A box tree over one or more edges, grown by a margin. Each node also has a rectangle that is turned to lie along its
 * edges, which tells apart long slanted ones such as hatching. A node is named by where it starts.
 */
export class EdgeTree {
  readonly #boxes: Float64Array;
  readonly #strips: Float64Array;

  constructor(edges: readonly Edge[], margin: number) {
    const boxes = new Float64Array(4 * edges.length);
    for (let index = 0; index < edges.length; index++) {
      const { startX, startY, endX, endY } = edges[index];
      boxes[4 * index] = Math.min(startX, endX) - margin;
      boxes[4 * index + 1] = Math.min(startY, endY) - margin;
      boxes[4 * index + 2] = Math.max(startX, endX) + margin;
      boxes[4 * index + 3] = Math.max(startY, endY) + margin;
    }
    this.#boxes = buildBoxTree(boxes);
    this.#strips = new Float64Array(this.#boxes.length);
    for (let node = this.#boxes.length - BOX_TREE.words; node >= 0; node -= BOX_TREE.words) {
      if (this.edgeAt(node) >= 0) this.#coverEdge(node, edges[this.edgeAt(node)], margin);
      else this.#coverChildren(node);
    }
  }

  /** The number of a node's edge, or −1 if it has children. */
  edgeAt(node: number): number {
    return this.#boxes[node + BOX_TREE.item];
  }

  left(node: number): number {
    return node + BOX_TREE.words;
  }

  right(node: number): number {
    return this.#boxes[node + BOX_TREE.words + BOX_TREE.next] * BOX_TREE.words;
  }

  /** Calls back with the numbers of all pairs of edges that may meet. */
  findPairs(visit: (a: number, b: number) => void): void {
    for (let node = 0; node < this.#boxes.length; node += BOX_TREE.words) {
      if (this.edgeAt(node) < 0) this.#pair(this.left(node), this.right(node), visit);
    }
  }

  /** Where a ray along an axis enters a node, or Infinity. `level` is where it lies on the other axis. */
  entry(node: number, axis: number, start: number, level: number): number {
    const boxes = this.#boxes;
    const strips = this.#strips;
    if (boxes[node + 1 - axis] > level || boxes[node + 3 - axis] < level) return Infinity;
    let low = Math.max(boxes[node + axis], start);
    let high = boxes[node + 2 + axis];
    const rise = strips[node + AHEAD_Y - axis];
    if (Math.abs(rise) > 1e-9) {
      const middle =
        strips[node + axis] + ((level - strips[node + 1 - axis]) * strips[node + AHEAD_X + axis]) / rise;
      low = Math.max(low, middle - strips[node + WIDTH] / Math.abs(rise));
      high = Math.min(high, middle + strips[node + WIDTH] / Math.abs(rise));
    }
    return low <= high ? low : Infinity;
  }

  #pair(a: number, b: number, visit: (a: number, b: number) => void): void {
    const boxes = this.#boxes;
    if (boxes[a] > boxes[b + 2] || boxes[b] > boxes[a + 2]) return;
    if (boxes[a + 1] > boxes[b + 3] || boxes[b + 1] > boxes[a + 3]) return;
    if (this.#isBeside(a, b) || this.#isBeside(b, a)) return;
    if (this.edgeAt(a) >= 0 && this.edgeAt(b) >= 0) {
      visit(this.edgeAt(a), this.edgeAt(b));
      return;
    }
    // The two take turns to be opened.
    const opened = this.edgeAt(a) < 0 ? a : b;
    this.#pair(a + b - opened, this.left(opened), visit);
    this.#pair(a + b - opened, this.right(opened), visit);
  }

  /** Whether one node's rectangle lies wholly to one side of another's. */
  #isBeside(node: number, other: number): boolean {
    const strips = this.#strips;
    const acrossX = -strips[other + AHEAD_Y];
    const acrossY = strips[other + AHEAD_X];
    const apart =
      acrossX * (strips[node + X] - strips[other + X]) + acrossY * (strips[node + Y] - strips[other + Y]);
    return Math.abs(apart) > strips[other + WIDTH] + this.#reach(node, acrossX, acrossY);
  }

  /** How far a node's rectangle reaches from its centre along a unit direction. */
  #reach(node: number, dx: number, dy: number): number {
    const strips = this.#strips;
    const along = dx * strips[node + AHEAD_X] + dy * strips[node + AHEAD_Y];
    const across = dx * strips[node + AHEAD_Y] - dy * strips[node + AHEAD_X];
    return Math.abs(along) * strips[node + LENGTH] + Math.abs(across) * strips[node + WIDTH];
  }

  #coverEdge(node: number, { startX, startY, endX, endY, chord, bulge }: Edge, margin: number): void {
    const strips = this.#strips;
    strips[node + X] = (startX + endX) / 2 + (bulge * (endY - startY)) / 4;
    strips[node + Y] = (startY + endY) / 2 - (bulge * (endX - startX)) / 4;
    strips[node + AHEAD_X] = (endX - startX) / chord;
    strips[node + AHEAD_Y] = (endY - startY) / chord;
    strips[node + LENGTH] = chord / 2 + margin;
    strips[node + WIDTH] = (Math.abs(bulge) * chord) / 4 + margin;
  }

  /** Takes the rectangle of the longer child, and grows it lengthwise and sideways over the other. */
  #coverChildren(node: number): void {
    const strips = this.#strips;
    const isLeftLonger = strips[this.left(node) + LENGTH] >= strips[this.right(node) + LENGTH];
    const longer = isLeftLonger ? this.left(node) : this.right(node);
    for (let word = 0; word <= WIDTH; word++) strips[node + word] = strips[longer + word];
    const other = isLeftLonger ? this.right(node) : this.left(node);
    this.#grow(node, LENGTH, strips[node + AHEAD_X], strips[node + AHEAD_Y], other);
    this.#grow(node, WIDTH, -strips[node + AHEAD_Y], strips[node + AHEAD_X], other);
  }

  #grow(node: number, half: number, dx: number, dy: number, other: number): void {
    const strips = this.#strips;
    const apart = dx * (strips[other + X] - strips[node + X]) + dy * (strips[other + Y] - strips[node + Y]);
    const reach = this.#reach(other, dx, dy);
    const low = Math.min(-strips[node + half], apart - reach);
    const high = Math.max(strips[node + half], apart + reach);
    strips[node + X] += (dx * (low + high)) / 2;
    strips[node + Y] += (dy * (low + high)) / 2;
    strips[node + half] = (high - low) / 2;
  }
}
