// Lets a query skip most of a long list. Operands' boxes are kept in a few box trees, and an operand whose box is
// further away than the best value so far can't be the nearest.
import { BOX_TREE, buildBoxTree, distanceToNode } from '../bounds/box-tree.ts';
import { envelopeOf } from '../bounds/envelope.ts';
import type { Params } from '../params/param.ts';
import type { Candidates } from './candidates.ts';
import type { Evaluator } from './evaluator.ts';

/** Building the tree costs about as much as this many passes over the operands, so it waits that long. */
const PASSES_BEFORE_BUILDING = 32;

interface Tree {
  /** Where its run of items starts. */
  readonly start: number;
  readonly nodes: Float64Array;
  /** For each node, the least that any operand below it rises per unit of distance from its box. */
  readonly rates: Float64Array;
  /** For each operand, its item and its instance. */
  readonly places: readonly number[];
}

/** Finds which of some items of a list are near a point. Items may be added at any time. */
export class OperandIndex {
  count = 0;
  readonly #own: number[] = [];
  /** Each is over a run of the items, and is under half as large as the one before, so there are few. */
  readonly #trees: Tree[] = [];
  /** How many of the items are in a tree. */
  #indexed = 0;
  #passes = 0;

  constructor(private readonly items: readonly Evaluator[]) {}

  add(item: number): void {
    this.#own.push(item);
    this.count += this.items[item].count;
  }

  /** Says that the items have changed. */
  forget(): void {
    this.#trees.length = this.#indexed = this.#passes = this.count = 0;
    for (let index = 0; index < this.#own.length; index++) this.count += this.items[this.#own[index]].count;
  }

  search(x: number, y: number, params: Params | undefined, found: Candidates): void {
    if (this.count === 0) return;
    if (this.#indexed < this.#own.length && ++this.#passes > PASSES_BEFORE_BUILDING) this.#catchUp(params);
    for (let index = 0; index < this.#trees.length; index++) this.#visit(this.#trees[index], 0, x, y, found);
    for (let index = this.#indexed; index < this.#own.length; index++) {
      const item = this.items[this.#own[index]];
      for (let instance = 0; instance < item.count; instance++) {
        found.offer(this.#own[index], instance, item.valueAt(x, y, instance));
      }
    }
  }

  /** Builds a tree of the new items, and of those in any tree that is not much larger (Bentley and Saxe, 1980). */
  #catchUp(params: Params | undefined): void {
    const trees = this.#trees;
    const end = this.#own.length;
    let start = this.#indexed;
    while (trees.length > 0 && start - trees[trees.length - 1].start <= 2 * (end - start))
      start = (trees.pop() as Tree).start;
    const items = this.#own.slice(start).filter((item) => this.items[item].count > 0);
    if (items.length > 0) trees.push({ start, ...this.#build(items, params) });
    this.#indexed = end;
    this.#passes = 0;
  }

  #visit(tree: Tree, node: number, x: number, y: number, found: Candidates): void {
    const { nodes, rates, places } = tree;
    const operand = nodes[node * BOX_TREE.words + BOX_TREE.item];
    if (operand >= 0) {
      const item = places[2 * operand];
      const instance = places[2 * operand + 1];
      found.offer(item, instance, this.items[item].valueAt(x, y, instance));
      return;
    }
    const left = node + 1;
    const right = nodes[left * BOX_TREE.words + BOX_TREE.next];
    const toLeft = rates[left] * distanceToNode(nodes, left, x, y);
    const toRight = rates[right] * distanceToNode(nodes, right, x, y);
    const isLeftNearer = toLeft <= toRight;
    const nearer = isLeftNearer ? toLeft : toRight;
    const further = isLeftNearer ? toRight : toLeft;
    // Inside a box, an operand may have any value.
    if (nearer === 0 || nearer <= found.limit) this.#visit(tree, isLeftNearer ? left : right, x, y, found);
    if (further === 0 || further <= found.limit) this.#visit(tree, isLeftNearer ? right : left, x, y, found);
  }

  #build(items: readonly number[], params: Params | undefined): Omit<Tree, 'start'> {
    const places: number[] = [];
    const boxes = new Float64Array(4 * items.reduce((sum, item) => sum + this.items[item].count, 0));
    const ownRates: number[] = [];
    for (const item of items) {
      for (let instance = 0; instance < this.items[item].count; instance++) {
        const { box, rate } = envelopeOf(this.items[item].node, params, instance);
        boxes.set(box, 4 * ownRates.length);
        ownRates.push(rate);
        places.push(item, instance);
      }
    }
    const nodes = buildBoxTree(boxes);
    const rates = new Float64Array(nodes.length / BOX_TREE.words);
    for (let node = rates.length - 1; node >= 0; node--) {
      const operand = nodes[node * BOX_TREE.words + BOX_TREE.item];
      rates[node] =
        operand >= 0
          ? ownRates[operand]
          : Math.min(rates[node + 1], rates[nodes[(node + 1) * BOX_TREE.words + BOX_TREE.next]]);
    }
    return { nodes, rates, places };
  }
}
