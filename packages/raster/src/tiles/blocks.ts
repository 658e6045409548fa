import { BLOCK } from '../machine/memory.ts';
import { CELLS, FAN } from '../walk/split.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A square of `BLOCK` pixels on a side, cut short where the job ends. */
export interface PixelBlock extends Size {
  readonly left: number;
  readonly top: number;
}

/** A job's result, one word to a pixel. */
export interface Target extends Size {
  readonly words: Int32Array;
}

/** The side of the tiles that most pixels are evaluated in. */
export const TILE = BLOCK / FAN / FAN;

/** How far outside its square a pixel's probes may lie. */
export const PROBE_REACH = 0.25;

/** The side of the least tile that holds a whole job. */
export function coveringSide({ width, height }: Size): number {
  let side = TILE;
  while (side < Math.max(width, height)) side *= FAN;
  return side;
}

/** A job's blocks, with those of each larger tile together, so that they share its pruning. */
export function listBlocks(size: Size, left = 0, top = 0, side = coveringSide(size)): PixelBlock[] {
  if (left >= size.width || top >= size.height) return [];
  if (side <= BLOCK)
    return [
      { left, top, width: Math.min(side, size.width - left), height: Math.min(side, size.height - top) },
    ];
  const part = side / FAN;
  return Array.from({ length: CELLS }, (_, cell) =>
    listBlocks(size, left + (cell % FAN) * part, top + Math.floor(cell / FAN) * part, part),
  ).flat();
}

/** Copies a block's rows of pixels to their place. */
export function placeBlock(
  target: Target,
  { left, top, width, height }: PixelBlock,
  rows: readonly Int32Array[],
): void {
  for (let row = 0; row < height; row++)
    target.words.set(
      width < BLOCK ? rows[row].subarray(0, width) : rows[row],
      (top + row) * target.width + left,
    );
}
