import type { Term } from '../terms/term.ts';

/** How many cells of each size a forecast follows. */
const FOLLOWED = 512;

export type Cell = [term: Term, left: number, top: number, right: number, bottom: number];

/**
 * About how many cells a contour will take, from an even sample of those of each size. It stops counting past `most`.
 * `termForHalves` gives nothing for a cell that is not split.
 */
export function forecastCells(
  root: Cell,
  termForHalves: (cell: Cell) => Term | undefined,
  most: number,
): number {
  let cells = [root];
  let total = 0;
  for (let weight = 1; cells.length > 0 && total <= most; ) {
    total += weight * cells.length;
    const halves = cells.flatMap((cell): Cell[] => {
      const term = termForHalves(cell);
      if (!term) return [];
      const [, left, top, right, bottom] = cell;
      const x = (left + right) / 2;
      const y = (top + bottom) / 2;
      const isWide = right - left > bottom - top;
      return [
        [term, left, top, isWide ? x : right, isWide ? bottom : y],
        [term, isWide ? x : left, isWide ? top : y, right, bottom],
      ];
    });
    // An irrational stride falls in step with no pattern.
    const stride = halves.length > FOLLOWED ? (Math.SQRT2 * halves.length) / FOLLOWED : 1;
    cells = Array.from({ length: halves.length / stride }, (_, index) => halves[Math.floor(index * stride)]);
    weight *= halves.length / cells.length;
  }
  return total;
}
