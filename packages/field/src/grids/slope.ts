import { GRID } from './table.ts';

/** A grid's Lipschitz constant: the steepest slope in any cell, or beyond any side. */
export function gridSlope(table: Float32Array): number {
  const [width, height, texelWidth, texelHeight, channels] = table;
  const plane = width * height;
  let steepest = 0;
  for (let channel = 0; channel < channels; channel++) {
    const first = GRID.texels + channel * plane;
    for (let row = 0; row < height - 1; row++) steepest = steepestInRow(table, channel, row, steepest);
    // Beyond a side, the value rises by 1 away from it, and along it as it does on the side.
    const alongSide = Math.max(
      largestStep(table, first, 1, width) / texelWidth,
      largestStep(table, first + plane - width, 1, width) / texelWidth,
      largestStep(table, first, width, height) / texelHeight,
      largestStep(table, first + width - 1, width, height) / texelHeight,
    );
    steepest = Math.max(steepest, 1 + alongSide ** 2);
  }
  // A little over, for rounding. It is thus never 1, which `reach.ts` counts on.
  return Math.sqrt(steepest) * (1 + 1e-6);
}

/** Raises a squared slope to the steepest in a row of cells. A bilinear patch is steepest at a corner. */
function steepestInRow(table: Float32Array, channel: number, row: number, steepest: number): number {
  const width = table[GRID.width] | 0;
  const perX = table[GRID.texelWidth] ** -2;
  const perY = table[GRID.texelHeight] ** -2;
  const start = (GRID.texels + (channel * table[GRID.height] + row) * width) | 0;
  let topLeft = table[start];
  let bottomLeft = table[start + width];
  let left = (bottomLeft - topLeft) ** 2 * perY;
  for (let at = start; at < start + width - 1; at++) {
    const topRight = table[at + 1];
    const bottomRight = table[at + 1 + width];
    const top = (topRight - topLeft) ** 2 * perX;
    const bottom = (bottomRight - bottomLeft) ** 2 * perX;
    const right = (bottomRight - topRight) ** 2 * perY;
    // Four tests that nearly always fail are far quicker than two maxima.
    if (
      top + left > steepest ||
      top + right > steepest ||
      bottom + left > steepest ||
      bottom + right > steepest
    ) {
      if (canBeMedian(table, channel, at)) steepest = Math.max(top, bottom) + Math.max(left, right);
    }
    topLeft = topRight;
    bottomLeft = bottomRight;
    left = right;
  }
  return steepest;
}

/** An MSDF's channel jumps where it is hidden: above both others throughout a cell, or below both. */
function canBeMedian(table: Float32Array, channel: number, cell: number): boolean {
  if (table[GRID.channels] === 1) return true;
  const width = table[GRID.width];
  const plane = width * table[GRID.height];
  let votes = 0;
  for (const at of [cell, cell + 1, cell + width, cell + width + 1]) {
    for (let other = 0; other < 3; other++)
      votes += Math.sign(table[at] - table[at + (other - channel) * plane]);
  }
  return Math.abs(votes) < 8;
}

function largestStep(table: Float32Array, start: number, stride: number, count: number): number {
  let largest = 0;
  for (let step = 1, at = start; step < count; step++, at += stride)
    largest = Math.max(largest, Math.abs(table[at + stride] - table[at]));
  return largest;
}
