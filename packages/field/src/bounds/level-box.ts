import { readArgument, readArguments } from '../graph/read.ts';
import { gridBox } from '../grids/extent.ts';
import { gridTableOf } from '../grids/table.ts';
import { LEAST_SLOPE, MOST_SLOPE } from '../normalize/slope.ts';
import { outlineExtent } from '../outlines/table.ts';
import type { Params } from '../params/param.ts';
import { mappingOf, placementOf } from '../transforms/mapping.ts';
import { IDENTITY, type Matrix, multiply, toMapping } from '../transforms/matrix.ts';
import type { BlendDefinition } from '../tree/definition.ts';
import type { Body } from '../tree/node.ts';
import { STEPS, spend } from '../tree/work.ts';
import {
  type Bounds,
  boxOfExtent,
  EVERYWHERE,
  enclose,
  isEmpty,
  isEndless,
  mapBox,
  NOWHERE,
  overlap,
} from './box.ts';
import type { Interval } from './interval.ts';
import { ALL_NUMBERS } from './scope.ts';

/** What a {@link BoxFinder} is told. */
export interface BoxQuestion {
  readonly node: Body;
  readonly level: number;
  readonly instance: number;
  readonly params: Params | undefined;
  /** The cells that the node may be in. */
  readonly cell: Bounds;
}

/** Finds boxes by intervals, for formulas and users' shapes, which bring it along in their definitions. */
export interface BoxFinder {
  /** The box of a node of its own kind. That of a shape is in the shape's own coordinates. */
  ofNode(question: BoxQuestion): Bounds;
  /** Searches a tree that holds such a node, within a box that has no end. */
  ofTree(question: BoxQuestion, within: Bounds): Bounds;
  /** For a formula, whether it can be told at a glance to lie within a box. */
  isWithin?(question: BoxQuestion, box: Bounds): boolean;
  /** For a formula, all the values that it has for some copy. */
  rangeEverywhere?(question: BoxQuestion): Interval;
}

const ownFinder = ({ definition }: Body) => definition.boxFinder as BoxFinder | undefined;

function finderIn(node: Body): BoxFinder | undefined {
  let finder = ownFinder(node);
  for (let at = 0; !finder && at < node.list.length; at++) finder = finderIn(node.list[at]);
  return finder;
}

/** Finds a box around the points where a node's value is at most some level. */
export class LevelBox {
  /**
   * `cell` holds the cells that the node may be in. `meet` gives the box of an intersection from those of its operands,
   * and `boxOfGrid` that of a grid. Unless it `usesIntervals`, what declares no box has no end.
   */
  constructor(
    private readonly params: Params | undefined,
    private cell = ALL_NUMBERS,
    private readonly meet = overlap,
    private readonly boxOfGrid = gridBox,
    private readonly usesIntervals = true,
  ) {}

  of(node: Body, level: number, toWorld: Matrix = IDENTITY, instance = 0): Bounds {
    const box = this.#of(node, level, toWorld, instance);
    // Formulas with no end, such as three half-planes, may have one together.
    const finder = this.usesIntervals && isEndless(box) && !ownFinder(node) && finderIn(node);
    if (!finder) return box;
    const found = finder.ofTree(this.#ask(node, level, instance), toWorld === IDENTITY ? box : EVERYWHERE);
    return isEmpty(found) ? NOWHERE : overlap(box, mapBox(toWorld, found));
  }

  #ask(node: Body, level: number, instance: number): BoxQuestion {
    return { node, level, instance, params: this.params, cell: this.cell };
  }

  /** The level and the map both go down to the shapes: padding or turning a finished box would be wrong or loose. */
  #of(node: Body, level: number, toWorld: Matrix = IDENTITY, instance = 0): Bounds {
    const { params } = this;
    const { definition } = node;
    spend(STEPS.box * node.weight);
    const finder = this.usesIntervals && ownFinder(node);
    if (finder) {
      const box = finder.ofNode(this.#ask(node, level, instance));
      const matrix = definition.type === 'shape' ? this.#placed(node, toWorld, instance) : toWorld;
      return isEmpty(box) ? NOWHERE : mapBox(matrix, box);
    }
    switch (definition.type) {
      case 'shape': {
        const options = readArguments(node.args, params, instance);
        return boxOfExtent(
          this.#placed(node, toWorld, instance),
          (dx, dy) => definition.extent(dx, dy, ...options) + level,
        );
      }
      case 'outline': {
        const table = node.table?.(params) as Float64Array;
        return boxOfExtent(this.#placed(node, toWorld, 0), (dx, dy) => outlineExtent(table, dx, dy) + level);
      }
      case 'grid': {
        const box = this.boxOfGrid(gridTableOf(node), level);
        return isEmpty(box) ? NOWHERE : mapBox(this.#placed(node, toWorld, 0), box);
      }
      case 'modifier':
        if (definition.inverts) return EVERYWHERE;
        return this.#of(node.list[0], level + readArgument(node.args[0], params), toWorld);
      case 'normalize':
        return this.#of(node.list[0], level * (level > 0 ? MOST_SLOPE : LEAST_SLOPE), toWorld);
      case 'transform': {
        const { forward, scale } = mappingOf(node, params, instance);
        return this.#ofMoved(node, level / scale, multiply(toWorld, forward));
      }
      case 'warp': {
        const box = this.#ofMoved(node, level, IDENTITY);
        if (isEmpty(box)) return NOWHERE;
        return mapBox(
          toWorld,
          definition.bounds(box, ...readArguments(node.args, params, instance)) as Bounds,
        );
      }
      case 'formula':
      case 'formulaWarp':
        return EVERYWHERE;
      case 'blend':
        return this.#ofBlend(node, definition, level, toWorld);
    }
  }

  /** The box of a transform's or a warp's operand, in any of the cells that its copies have. */
  #ofMoved(node: Body, level: number, toWorld: Matrix): Bounds {
    if (!node.cell || !this.usesIntervals) return this.#of(node.list[0], level, toWorld);
    const outer = this.cell;
    const [across, down] = node.cell.map((axis) =>
      [0, node.count(this.params) - 1].map(
        (copy) => ownFinder(axis)?.rangeEverywhere?.(this.#ask(axis, 0, copy)) as Interval,
      ),
    );
    this.cell = [across[0][0], down[0][0], across[1][1], down[1][1]];
    const box = this.of(node.list[0], level, toWorld);
    this.cell = outer;
    return box;
  }

  #ofBlend(node: Body, { family }: BlendDefinition, level: number, toWorld: Matrix): Bounds {
    if (family === 'subtract') return this.#of(node.list[0], level, toWorld);
    const isOverlap = family === 'intersect';
    const operandLevel = level + this.#deepening(node);
    let box = isOverlap ? EVERYWHERE : NOWHERE;
    for (const item of node.list) {
      if (!isOverlap && this.#addsNothing(item, operandLevel, toWorld, box)) continue;
      for (let index = 0, count = item.count(this.params); index < count; index++) {
        box = (isOverlap ? this.meet : enclose)(box, this.#of(item, operandLevel, toWorld, index));
      }
    }
    return box;
  }

  /** Most formulas of a long union lie within the box of those before them, and need no search. */
  #addsNothing(item: Body, level: number, toWorld: Matrix, box: Bounds): boolean {
    const isWithin = this.usesIntervals && ownFinder(item)?.isWithin;
    if (!isWithin || toWorld[1] !== 0 || toWorld[2] !== 0 || !box.every(Number.isFinite)) return false;
    return isWithin(this.#ask(item, level, 0), mapBox(toMapping(toWorld).inverse, box));
  }

  /** The most that a blend falls below its least operand. A union does so when all of them are equal. */
  #deepening(node: Body): number {
    const { kernel, support, family } = node.definition as BlendDefinition;
    if (support === 0 || family !== 'union') return 0;
    const [first, second] = readArguments(node.args, this.params);
    const count = node.list.reduce((sum, item) => sum + item.count(this.params), 0);
    let folded = 0;
    for (let index = 1; index < count; index++) folded = kernel(folded, 0, first, second);
    return -folded;
  }

  #placed(node: Body, toWorld: Matrix, instance: number): Matrix {
    return multiply(toWorld, placementOf(node, this.params, instance));
  }
}
