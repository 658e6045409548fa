import { readArgument, readArguments } from '../graph/read.ts';
import { gridBox } from '../grids/extent.ts';
import { gridTableOf } from '../grids/table.ts';
import { LEAST_SLOPE, MOST_SLOPE } from '../normalize/slope.ts';
import { outlineExtent } from '../outlines/table.ts';
import type { Params } from '../params/param.ts';
import { mappingOf, placementOf } from '../transforms/mapping.ts';
import { IDENTITY, type Matrix, multiply } from '../transforms/matrix.ts';
import type { BlendDefinition } from '../tree/definition.ts';
import type { Body } from '../tree/node.ts';
import { STEPS, spend } from '../tree/work.ts';
import { type Bounds, boxOfExtent, EVERYWHERE, enclose, isEmpty, mapBox, NOWHERE, overlap } from './box.ts';

/** Finds a box around the points where a node's value is at most some level. */
export class LevelBox {
  /** `meet` gives the box of an intersection from those of its operands, and `boxOfGrid` that of a grid. */
  constructor(
    private readonly params: Params | undefined,
    private readonly meet = overlap,
    private readonly boxOfGrid = gridBox,
  ) {}

  /** The level and the map both go down to the shapes: padding or turning a finished box would be wrong or loose. */
  of(node: Body, level: number, toWorld: Matrix = IDENTITY, instance = 0): Bounds {
    const { params } = this;
    const { definition } = node;
    spend(STEPS.box * node.weight);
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
        return this.of(node.list[0], level + readArgument(node.args[0], params), toWorld);
      case 'normalize':
        return this.of(node.list[0], level * (level > 0 ? MOST_SLOPE : LEAST_SLOPE), toWorld);
      case 'transform': {
        const { forward, scale } = mappingOf(node, params, instance);
        return this.of(node.list[0], level / scale, multiply(toWorld, forward));
      }
      case 'warp': {
        const box = this.of(node.list[0], level);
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

  #ofBlend(node: Body, { family }: BlendDefinition, level: number, toWorld: Matrix): Bounds {
    if (family === 'subtract') return this.of(node.list[0], level, toWorld);
    const isOverlap = family === 'intersect';
    const operandLevel = level + this.#deepening(node);
    let box = isOverlap ? EVERYWHERE : NOWHERE;
    for (const item of node.list) {
      for (let index = 0, count = item.count(this.params); index < count; index++) {
        box = (isOverlap ? this.meet : enclose)(box, this.of(item, operandLevel, toWorld, index));
      }
    }
    return box;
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
