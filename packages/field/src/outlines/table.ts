// An outline's table is a tree of boxes, as `box-tree.ts` describes, and then the pieces that its items name.
import { BOX_TREE, buildBoxTree, distanceToNode, searchBoxTree } from '../bounds/box-tree.ts';
import { FAR, hypot } from '../scalar.ts';
import { STEPS, spend } from '../tree/work.ts';
import { pieceCrossing, pieceDistance } from './piece.ts';

/** The numbers that the kernels of a piece take. */
export type Piece = readonly [startX: number, startY: number, endX: number, endY: number, bulge: number];

/** After its own numbers, a piece has 1 if it bounds an area, and 0 if it is part of a line of no width. */
export const PIECE = { bulge: 4, isClosed: 5, words: 6 } as const;

/** Builds a table. A point is inside if it is in an odd number of the loops. The lines enclose nothing. */
export function buildTable(loops: readonly Piece[], lines: readonly Piece[] = []): Float64Array {
  const pieces = loops.concat(lines);
  spend(STEPS.point * pieces.length);
  // A root that says it is followed by node 0 is a tree of no nodes.
  if (pieces.length === 0) return new Float64Array(BOX_TREE.words);
  const boxes = new Float64Array(4 * pieces.length);
  for (const [index, [startX, startY, endX, endY]] of pieces.entries()) {
    boxes.set(
      [Math.min(startX, endX), Math.min(startY, endY), Math.max(startX, endX), Math.max(startY, endY)],
      4 * index,
    );
  }
  const nodes = buildBoxTree(boxes);
  const table = new Float64Array(nodes.length + PIECE.words * pieces.length);
  table.set(nodes);
  for (const [index, piece] of pieces.entries())
    table.set([...piece, Number(index < loops.length)], nodes.length + PIECE.words * index);
  return table;
}

/** How many pieces a table holds. */
export function pieceCount(table: ArrayLike<number>): number {
  return table[BOX_TREE.next] === 0 ? 0 : (table[BOX_TREE.next] + 1) / 2;
}

/** Where piece number `item` starts. */
export function pieceAt(table: ArrayLike<number>, item: number): number {
  return table[BOX_TREE.next] * BOX_TREE.words + item * PIECE.words;
}

function onPiece(
  kernel: typeof pieceDistance,
  table: ArrayLike<number>,
  item: number,
  x: number,
  y: number,
): number {
  const at = pieceAt(table, item);
  return kernel(x, y, table[at], table[at + 1], table[at + 2], table[at + 3], table[at + 4]);
}

/** The signed distance to an outline. */
export function outlineValue(table: ArrayLike<number>, x: number, y: number): number {
  if (table[BOX_TREE.next] === 0) return FAR;
  const distance = nearestBelow(table, 0, x, y, Infinity);
  return isInsideOutline(table, x, y) ? -distance : distance;
}

function nearestBelow(table: ArrayLike<number>, node: number, x: number, y: number, best: number): number {
  const item = table[node * BOX_TREE.words + BOX_TREE.item];
  if (item >= 0) return Math.min(best, onPiece(pieceDistance, table, item, x, y));
  const right = table[(node + 1) * BOX_TREE.words + BOX_TREE.next];
  const toLeft = distanceToNode(table, node + 1, x, y);
  const toRight = distanceToNode(table, right, x, y);
  if (Math.min(toLeft, toRight) >= best) return best;
  const nearer = nearestBelow(table, toLeft <= toRight ? node + 1 : right, x, y, best);
  if (Math.max(toLeft, toRight) >= nearer) return nearer;
  return nearestBelow(table, toLeft <= toRight ? right : node + 1, x, y, nearer);
}

/** Whether a ray going right from the point crosses an outline's loops an odd number of times. */
export function isInsideOutline(table: ArrayLike<number>, x: number, y: number): boolean {
  let crossings = 0;
  for (let node = 0; node < table[BOX_TREE.next]; ) {
    const at = node * BOX_TREE.words;
    const item = table[at + BOX_TREE.item];
    const isOnRay = y >= table[at + 1] && y < table[at + 3] && x < table[at + 2];
    if (isOnRay && item >= 0) {
      crossings += table[pieceAt(table, item) + PIECE.isClosed] * onPiece(pieceCrossing, table, item, x, y);
    }
    node = isOnRay ? node + 1 : table[at + BOX_TREE.next];
  }
  return crossings % 2 === 1;
}

/**
 * Finds what matters within `radius` of a point: the pieces that may be nearest, and those that a ray going right
 * may cross. Each is given as where it starts.
 */
export function findPieces(
  table: ArrayLike<number>,
  [x, y, radius]: readonly number[],
  onNear: (at: number) => void,
  onCrossed: (at: number) => void,
): void {
  const reach = nearestBelow(table, 0, x, y, Infinity) + 2 * radius;
  searchBoxTree(
    table,
    (at) => distanceToNode(table, at / BOX_TREE.words, x, y) <= reach,
    (item) => onPiece(pieceDistance, table, item, x, y) <= reach && onNear(pieceAt(table, item)),
  );
  searchBoxTree(
    table,
    (at) => table[at + 1] <= y + radius && table[at + 3] >= y - radius && table[at + 2] >= x - radius,
    (item) => table[pieceAt(table, item) + PIECE.isClosed] > 0 && onCrossed(pieceAt(table, item)),
  );
}

/** How far an outline reaches along a unit direction. */
export function outlineExtent(table: Float64Array, dx: number, dy: number): number {
  // Along an axis, the root's box has the answer.
  if (dx * dy === 0 && table[BOX_TREE.next] > 0)
    return dx * table[dx > 0 ? 2 : 0] + dy * table[dy > 0 ? 3 : 1];
  let extent = -Infinity;
  for (let at = pieceAt(table, 0); at + PIECE.words <= table.length; at += PIECE.words) {
    const [start, end] = [dx * table[at] + dy * table[at + 1], dx * table[at + 2] + dy * table[at + 3]];
    extent = Math.max(extent, start, end);
    const bulge = table[at + PIECE.bulge];
    if (bulge === 0) continue;
    // An arc reaches further than its ends if one of its radii points this way.
    const [chordX, chordY] = [table[at + 2] - table[at], table[at + 3] - table[at + 1]];
    const chord = hypot(chordX, chordY);
    const outward = Math.sign(bulge) * (dx * chordY - dy * chordX);
    const sine = (2 * Math.abs(bulge)) / (1 + bulge * bulge);
    if (outward <= 0 || Math.abs(end - start) >= sine * chord) continue;
    const pastMiddle = (end - start) ** 2 / (chord + outward) / (2 * sine);
    extent = Math.max(extent, (start + end) / 2 + (Math.abs(bulge) * outward) / 2 + pastMiddle);
  }
  return extent;
}
