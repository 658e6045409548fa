import { type Instances, type Params, union } from '@isofield/field';
import { readArguments } from '@isofield/field/internal/graph';
import {
  ALL_NUMBERS,
  type BlendDefinition,
  type Body,
  createEvaluator,
  type Evaluator,
  GRID,
  gridTableOf,
  mappingOf,
  readsCell,
  steepnessOf,
  strictSteepness,
  toNode,
  valueOfNothing,
  type WarpDefinition,
} from '@isofield/field/internal/tree';
import { type Blend, Copies, Fold } from './fold.ts';
import { Leaf, OutlineLeaf } from './leaves.ts';
import { Normalized } from './normalized.ts';
import { Pair } from './pair.ts';
import { RangeLeaf } from './range-leaf.ts';
import { Constant, type Term } from './term.ts';
import { Modified, Transformed, Warp, Warped } from './unary.ts';

const FOLDS = ['union', 'intersect', 'subtract'];

/** Formulas, shapes that declare no slope, and copies that differ. */
function isBoundByRanges(node: Body): boolean {
  const { type } = node.definition;
  if (type === 'shape') return node.lipschitz === Infinity;
  return type === 'formula' || type === 'formulaWarp' || (node.cell !== undefined && readsCell(node));
}

/** Builds the terms of a field. A subtree that is used twice is built once. */
export class TermBuilder {
  readonly #built = new Map<Body, Term>();
  /** Whether any term so far may jump across a level. */
  mayJump = false;

  /** `size` is that of the region to trace. */
  constructor(
    private readonly params: Params | undefined,
    private readonly size: number,
  ) {}

  of(node: Body): Term {
    const term = this.#built.get(node) ?? this.#instancesOf(node)[0];
    this.#built.set(node, term);
    return term;
  }

  #instancesOf(node: Body): Term[] {
    const { params } = this;
    const { definition, list } = node;
    if (isBoundByRanges(node)) return this.#rangeLeavesOf(node);
    switch (definition.type) {
      case 'modifier':
        return [new Modified(this.of(list[0]), definition.kernel, readArguments(node.args, params)[0] ?? 0)];
      case 'normalize':
        return [new Normalized(this.of(list[0]), node.args[0] as number)];
      case 'transform':
        return this.#each(node, (index) => new Transformed(this.of(list[0]), mappingOf(node, params, index)));
      case 'warp':
        return this.#warpsOf(node, definition).map((warp) => new Warped(this.of(list[0]), warp));
      case 'blend':
        return [this.#ofBlend(node, definition)];
      default:
        return this.#leavesOf(node);
    }
  }

  #each<T>(node: Body, make: (instance: number) => T): T[] {
    return Array.from({ length: node.count(this.params) }, (_, instance) => make(instance));
  }

  #warpsOf(node: Body, definition: WarpDefinition): Warp[] {
    return this.#each(node, (index) => new Warp(definition, readArguments(node.args, this.params, index)));
  }

  #evaluatorOf(node: Body): Evaluator {
    const evaluator = createEvaluator(node);
    if (node.paramSet.size > 0) evaluator.update(this.params);
    return evaluator;
  }

  #leavesOf(node: Body): Term[] {
    const { params } = this;
    const { definition, lipschitz } = node;
    const evaluator = this.#evaluatorOf(node);
    if (definition.type === 'outline') return [new OutlineLeaf(evaluator, node, params)];
    if (definition.type === 'grid') {
      const table = gridTableOf(node);
      return [
        new Leaf(evaluator, 0, lipschitz, 2 * Math.min(table[GRID.texelWidth], table[GRID.texelHeight])),
      ];
    }
    return this.#each(node, (instance) => new Leaf(evaluator, instance, lipschitz));
  }

  #rangeLeavesOf(node: Body): Term[] {
    const { params } = this;
    const evaluator = this.#evaluatorOf(node);
    const scope = { params, steepness: strictSteepness(node, params), cell: ALL_NUMBERS };
    this.mayJump ||= node.lipschitz === Infinity;
    return this.#each(node, (instance) => new RangeLeaf(evaluator, instance, scope, this.size));
  }

  #ofBlend(node: Body, definition: BlendDefinition): Term {
    const [first = 0, second = 0] = readArguments(node.args, this.params);
    const blend = { definition, first, second };
    const items = node.list.flatMap((item) => {
      if (item.type !== 'instances') return this.of(item);
      const { definition: kind } = item;
      return kind.type === 'warp' ? this.#copiesOf(item, kind, blend) : this.#instancesOf(item);
    });
    if (items.length === 0) return new Constant(valueOfNothing(definition));
    return FOLDS.includes(definition.family) && !definition.readsDepth
      ? new Fold(blend, items)
      : items.reduce((folded, item) => new Pair(blend, folded, item));
  }

  #copiesOf(node: Body, definition: WarpDefinition, blend: Blend): Term[] {
    const warps = this.#warpsOf(node, definition);
    if (warps.length === 0) return [];
    const jumps = (x: number, y: number, radius: number) => warps[0].spread(x, y, radius) > radius;
    if (strictSteepness(node, this.params) === Infinity) {
      const [whole] = this.#rangeLeavesOf(toNode('contour', union([node as Instances])).body);
      return [new Copies(new Fold(blend, this.#rangeLeavesOf(node)), whole, jumps)];
    }
    const copies = warps.map((warp) => new Warped(this.of(node.list[0]), warp));
    return [new Copies(new Fold(blend, copies), steepnessOf(node, this.params), jumps)];
  }
}
