// Renderers hold an outline in f32. One whose points lie far from its own origin, as on a map, would lose its detail,
// so it is stored about an anchor near its middle, and placed there.
import type { Params, Vec2 } from '@isofield/field';
import { type Argument, measure } from '@isofield/field/internal/graph';
import { BOX_TREE, type Body, PIECE, placementOf, type TableMaker } from '@isofield/field/internal/tree';

/** An outline that is nearer than this many times its size stays where it is. */
const FAR_OUT = 4;

function anchorOf(table: Float64Array): Vec2 {
  const [left, top, right, bottom] = table;
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return Math.hypot(x, y) > FAR_OUT * Math.hypot(right - left, bottom - top) ? [x, y] : [0, 0];
}

/** A table in f32, about its anchor. */
export function anchoredTable(table: Float64Array): Float32Array {
  const single = new Float32Array(table);
  const anchor = anchorOf(table);
  if (!anchor.some(Boolean)) return single;
  // Both a box and a piece start with two points.
  const pieces = table[BOX_TREE.next] * BOX_TREE.words;
  for (let at = 0; at < table.length; at += at < pieces ? BOX_TREE.words : PIECE.words)
    for (let word = 0; word < 4; word++) single[at + word] = table[at + word] - anchor[word % 2];
  return single;
}

/** A leaf's centre and rotation, with the centre moved to the anchor if it is an outline. */
export function anchoredPlacement(node: Body): readonly Argument[] {
  const { table, placement } = node;
  if (
    !table ||
    (table.inputs.every((input) => typeof input === 'number') && !anchorOf(table(undefined)).some(Boolean))
  )
    return placement;
  return [measure(node, placedAnchor, 0), measure(node, placedAnchor, 1), placement[2]];
}

function placedAnchor(node: Body, params: Params | undefined, axis: number): number {
  const [x, y] = anchorOf((node.table as TableMaker)(params));
  const matrix = placementOf(node, params, 0);
  return matrix[axis + 4] + matrix[axis] * x + matrix[axis + 2] * y;
}
