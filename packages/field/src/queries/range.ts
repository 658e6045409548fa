// The least and the greatest value that a field can have in a cell. One value and a Lipschitz constant say little
// about a long thin cell beside an edge, or about a stretched shape. This takes the cell down to the shapes instead.

import { valueOfNothing } from '../blends/nothing.ts';
import { BOX_TREE, distanceToNode, searchBoxTree } from '../bounds/box-tree.ts';
import { type Interval, rangeOfKernel } from '../bounds/interval.ts';
import type { BlendEvaluator } from '../evaluation/blend.ts';
import type { DomainEvaluator } from '../evaluation/domain.ts';
import type { Evaluator } from '../evaluation/evaluator.ts';
import type { ModifierEvaluator } from '../evaluation/modifier.ts';
import type { NormalizeEvaluator } from '../evaluation/normalize.ts';
import type { Root } from '../evaluation/root.ts';
import type { WarpEvaluator } from '../evaluation/warp.ts';
import { pieceDistance } from '../outlines/piece.ts';
import { PIECE, pieceAt } from '../outlines/table.ts';
import { FAR, hypot, type Vec2 } from '../scalar.ts';
import { placementOf } from '../transforms/mapping.ts';
import { toMapping } from '../transforms/matrix.ts';
import type { WarpDefinition } from '../tree/definition.ts';
import { steepness } from './measures.ts';
import { operandsNear } from './operands.ts';

/** A parallelogram: its centre, and the ways from there to two neighbouring corners. In a segment those are the same. */
export type Cell = readonly [x: number, y: number, ax: number, ay: number, bx: number, by: number];

type Value = (x: number, y: number) => number;

const isSegment = ([, , ax, ay, bx, by]: Cell) => ax === bx && ay === by;
const radiusOf = ([, , ax, ay, bx, by]: Cell) => Math.max(hypot(ax, ay), hypot(bx, by));

/** Whether a field is further than `margin` from zero, on one side of it, all over a cell. */
export function isClear(root: Root, cell: Cell, side: number, margin: number): boolean {
  const [low, high] = rangeOf(root, root.evaluator, 0, cell);
  return side > 0 ? low > margin : high < -margin;
}

export function rangeOf(root: Root, evaluator: Evaluator, instance: number, cell: Cell): Interval {
  const { definition, lipschitz } = evaluator.node;
  switch (definition.type) {
    case 'blend':
      return rangeOfBlend(root, evaluator as BlendEvaluator, cell);
    case 'modifier': {
      const { operand, argument } = evaluator as ModifierEvaluator;
      return rangeOfKernel(definition.kernel, rangeOf(root, operand, 0, cell), [argument, argument]);
    }
    case 'normalize': {
      const { operand } = evaluator as NormalizeEvaluator;
      // The slope may be anything.
      return rangeOfKernel(definition.kernel, rangeOf(root, operand, 0, cell), [0, FAR]);
    }
    case 'transform':
    case 'warp':
      return rangeOfMoved(root, evaluator as DomainEvaluator, instance, cell);
    case 'outline':
      return rangeOfOutline(root, evaluator, cell);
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
function rangeOfOutline({ snapshot: { params } }: Root, evaluator: Evaluator, world: Cell): Interval {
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

function rangeOfMoved(root: Root, evaluator: DomainEvaluator, instance: number, cell: Cell): Interval {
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
  const [low, high] = rangeOf(root, evaluator.operand, 0, inner);
  return [scale * low, scale * high];
}

function rangeOfBlend(root: Root, evaluator: BlendEvaluator, cell: Cell): Interval {
  const { definition, first, second } = evaluator;
  const kernel = (a: number, b: number) => definition.kernel(a, b, first, second);
  let folded: Interval | undefined;
  for (const [item, instance] of operandsNear(
    evaluator,
    cell[0],
    cell[1],
    2 * steepness(root) * radiusOf(cell),
  )) {
    const next = rangeOf(root, item, instance, cell);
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
