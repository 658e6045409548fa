// The least and the greatest value that a field can have in a cell. One value and a Lipschitz constant say little
// about a long thin cell beside an edge, or about a stretched shape. This takes the cell down to the shapes instead.

import { valueOfNothing } from '../blends/nothing.ts';
import type { Bounds } from '../bounds/box.ts';
import { BOX_TREE, distanceToNode, searchBoxTree } from '../bounds/box-tree.ts';
import { type Interval, rangeOfKernel } from '../bounds/interval.ts';
import { boxAround, type Cell, cellAround, isSegment, radiusOf, type Scope } from '../bounds/scope.ts';
import { flipsAt, windowsIn } from '../domain/repeat-cell.ts';
import type { BlendEvaluator } from '../evaluation/blend.ts';
import type { DomainEvaluator } from '../evaluation/domain.ts';
import type { Evaluator } from '../evaluation/evaluator.ts';
import type { ModifierEvaluator } from '../evaluation/modifier.ts';
import type { NormalizeEvaluator } from '../evaluation/normalize.ts';
import type { WarpEvaluator } from '../evaluation/warp.ts';
import { pieceDistance } from '../outlines/piece.ts';
import { PIECE, pieceAt } from '../outlines/table.ts';
import { FAR, hypot, type Vec2 } from '../scalar.ts';
import { placementOf } from '../transforms/mapping.ts';
import { toMapping } from '../transforms/matrix.ts';
import type { WarpDefinition } from '../tree/definition.ts';
import { operandsNear } from './operands.ts';

type Value = (x: number, y: number) => number;

/** Like {@link rangeOf}, in a box, which may be vast. */
export function rangeInBox(scope: Scope, evaluator: Evaluator, instance: number, box: Bounds): Interval {
  if (!evaluator.rangeIn) return rangeOf(scope, evaluator, instance, cellAround(box));
  const range = evaluator.rangeIn(scope, box, instance);
  const { lipschitz, needsCell } = evaluator.node;
  if (lipschitz === Infinity || needsCell) return range;
  const cell = cellAround(box);
  const [middle, change] = [evaluator.valueAt(cell[0], cell[1], instance), lipschitz * radiusOf(cell)];
  return [Math.max(range[0], middle - change), Math.min(range[1], middle + change)];
}

export function rangeOf(scope: Scope, evaluator: Evaluator, instance: number, cell: Cell): Interval {
  if (evaluator.rangeIn) return rangeInBox(scope, evaluator, instance, boxAround(cell));
  const { definition, lipschitz } = evaluator.node;
  switch (definition.type) {
    case 'blend':
      return rangeOfBlend(scope, evaluator as BlendEvaluator, cell);
    case 'modifier': {
      const { operand, argument } = evaluator as ModifierEvaluator;
      return rangeOfKernel(definition.kernel, rangeOf(scope, operand, 0, cell), [argument, argument]);
    }
    case 'normalize': {
      const { operand } = evaluator as NormalizeEvaluator;
      // The slope may be anything.
      return rangeOfKernel(definition.kernel, rangeOf(scope, operand, 0, cell), [0, FAR]);
    }
    case 'transform':
    case 'warp':
      return rangeOfMoved(scope, evaluator as DomainEvaluator, instance, cell);
    case 'outline':
      return rangeOfOutline(scope, evaluator, cell);
  }
  const value: Value = (x, y) => evaluator.valueAt(x, y, instance);
  const middle = value(cell[0], cell[1]);
  const change = lipschitz * radiusOf(cell);
  if (definition.type !== 'shape' || !definition.convex) return [middle - change, middle + change];
  const [low, high] = rangeOfConvex(value, middle, cell);
  return [Math.max(low, middle - change), high];
}

/** A convex function is greatest at a corner, and falls no more toward one corner than it rises toward the opposite. */
function rangeOfConvex(value: Value, middle: number, cell: Cell): Interval {
  const [x, y, ax, ay, bx, by] = cell;
  let high = Math.max(value(x + ax, y + ay), value(x - ax, y - ay));
  if (!isSegment(cell)) high = Math.max(high, value(x + bx, y + by), value(x - bx, y - by));
  return [2 * middle - high, high];
}

/** The distance to each straight piece is convex. If no piece reaches the cell, it is all on one side. */
function rangeOfOutline({ params }: Scope, evaluator: Evaluator, world: Cell): Interval {
  const middle = evaluator.valueAt(world[0], world[1], 0);
  const table = evaluator.node.table?.(params) as Float64Array;
  const [a, b, c, d, e, f] = toMapping(placementOf(evaluator.node, params, 0)).inverse;
  const cell = mapCell(world, (x, y) => [a * x + c * y + e, b * x + d * y + f]);
  const radius = radiusOf(cell);
  let gap = Math.abs(middle);
  searchBoxTree(
    table,
    (at) => gap > 0 && distanceToNode(table, at / BOX_TREE.words, cell[0], cell[1]) - radius < gap,
    (item) => {
      const at = pieceAt(table, item);
      const bulge = table[at + PIECE.bulge];
      const value: Value = (x, y) =>
        pieceDistance(x, y, table[at], table[at + 1], table[at + 2], table[at + 3], bulge);
      const own = value(cell[0], cell[1]);
      gap = Math.min(
        gap,
        Math.max(own - radius, bulge === 0 ? rangeOfConvex(value, own, cell)[0] : -Infinity),
      );
    },
  );
  if (gap <= 0) return [middle - radius, middle + radius];
  return middle > 0 ? [gap, middle + radius] : [middle - radius, -gap];
}

function mapCell([x, y, ax, ay, bx, by]: Cell, map: (x: number, y: number) => Vec2): Cell {
  const [[cx, cy], a, b] = [map(x, y), map(x + ax, y + ay), map(x + bx, y + by)];
  return [cx, cy, a[0] - cx, a[1] - cy, b[0] - cx, b[1] - cy];
}

function rangeOfMoved(scope: Scope, evaluator: DomainEvaluator, instance: number, cell: Cell): Interval {
  let scale = 1;
  const map = (x: number, y: number): Vec2 => {
    scale = evaluator.move(x, y, instance);
    return [evaluator.moved[0], evaluator.moved[1]];
  };
  let inner = mapCell(cell, map);
  if (evaluator.node.definition.type === 'warp') {
    const [x, y, ax, ay] = cell;
    const radius = radiusOf(cell);
    const options = (evaluator as WarpEvaluator).optionsOf(instance);
    const spread = (evaluator.node.definition as WarpDefinition).spread(x, y, radius, ...options);
    const [backX, backY] = map(x - ax, y - ay);
    const span = hypot(inner[0] + inner[2] - backX, inner[1] + inner[3] - backY);
    // A warp that stretches nothing here, and keeps the ends of a segment as far apart, has moved it whole.
    const isRigid =
      isSegment(cell) && spread <= radius && 2 * radius - span <= 1e-14 * (hypot(x, y) + radius);
    if (!isRigid) inner = [inner[0], inner[1], spread, spread, spread, -spread];
  }
  const within = evaluator.cell ? inCell(scope, evaluator.cell, instance, boxAround(cell)) : scope;
  const [low, high] = rangeOf(within, evaluator.operand, 0, inner);
  return [scale * low, scale * high];
}

/** The scope of a copy's operand. `axes` give the two numbers of its cell. */
function inCell(scope: Scope, axes: readonly Evaluator[], copy: number, box: Bounds): Scope {
  const [across, down] = axes.map((axis) => rangeInBox(scope, axis, copy, box));
  return { ...scope, cell: [across[0], down[0], across[1], down[1]] };
}

/**
 * The union of a grid's copies. Each copy jumps where the window moves on, so a cell that lies across such a line is
 * cut along it. In each piece the copies are only shifted, and their cells are known.
 */
function rangeOfGrid(scope: Scope, copies: WarpEvaluator, cell: Cell): Interval | undefined {
  const pieces = copies.count > 0 ? windowsIn(boxAround(cell), copies.optionsOf(0)) : undefined;
  if (!pieces) return undefined;
  let [low, high] = [Infinity, -Infinity];
  for (const piece of pieces) {
    const own = pieces.length > 1 ? cellAround(piece) : cell;
    const [x, y] = own;
    let most = Infinity;
    for (let copy = 0; copy < copies.count; copy++) {
      const [column, row] = copies.cell?.map((axis) => axis.valueAt(x, y, copy)) ?? [];
      const within: Scope = copies.cell ? { ...scope, cell: [column, row, column, row] } : scope;
      const [flipX, flipY] = flipsAt(x, y, copies.optionsOf(copy));
      copies.move(x, y, copy);
      const moved: Cell = [...copies.moved, flipX * own[2], flipY * own[3], flipX * own[4], flipY * own[5]];
      const range = rangeOf(within, copies.operand, 0, moved);
      [low, most] = [Math.min(low, range[0]), Math.min(most, range[1])];
    }
    high = Math.max(high, most);
  }
  return [low, high];
}

function rangeOfBlend(scope: Scope, evaluator: BlendEvaluator, cell: Cell): Interval {
  const { definition, first, second } = evaluator;
  const kernel = (a: number, b: number) => definition.kernel(a, b, first, second);
  let folded: Interval | undefined;
  const isKnown = scope.steepness < Infinity && !evaluator.node.needsCell;
  const margin = isKnown ? 2 * scope.steepness * radiusOf(cell) : Infinity;
  let whole: Evaluator | undefined;
  for (const [item, instance] of operandsNear(evaluator, cell[0], cell[1], margin)) {
    if (item === whole) continue;
    const isGrid =
      !isKnown && instance === 0 && item.node.type === 'instances' && item.node.definition.type === 'warp';
    const ofGrid = isGrid ? rangeOfGrid(scope, item as WarpEvaluator, cell) : undefined;
    if (ofGrid) whole = item;
    const next = ofGrid ?? rangeOf(scope, item, instance, cell);
    if (!folded) folded = next;
    else if (definition.family !== 'exclude' || definition.support === 0)
      folded = rangeOfKernel(kernel, folded, next);
    else {
      // A smooth `exclude` has ridges between the corners, but changes no faster than its operands.
      const middle = kernel((folded[0] + folded[1]) / 2, (next[0] + next[1]) / 2);
      const change = Math.max(folded[1] - folded[0], next[1] - next[0]) / 2;
      folded = [middle - change, middle + change];
    }
  }
  return folded ?? [valueOfNothing(definition), valueOfNothing(definition)];
}
