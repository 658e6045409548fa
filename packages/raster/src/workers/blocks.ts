import { BLOCK, type Region } from '../tiles/tiler.ts';
import { FAN } from '../walk/split.ts';
import type { Block } from './messages.ts';

/** The blocks of a square, in the order in which a tiler comes to them, so that neighbours share their pruning. */
function listBlocks(whole: Block, left: number, top: number, side: number): Block[] {
  if (left >= whole.width || top >= whole.height) return [];
  if (side === BLOCK)
    return [
      { left, top, width: Math.min(side, whole.width - left), height: Math.min(side, whole.height - top) },
    ];
  const part = side / FAN;
  return Array.from({ length: FAN * FAN }, (_, cell) =>
    listBlocks(whole, left + (cell % FAN) * part, top + Math.floor(cell / FAN) * part, part),
  ).flat();
}

/** Hands out the blocks of a job, and puts the filled ones in their place. */
export class BlockQueue {
  readonly #waiting: Block[];
  #filledPixels = 0;

  constructor(
    private readonly whole: Region,
    private readonly onProgress?: (share: number) => void,
  ) {
    let side = BLOCK;
    while (side < Math.max(whole.width, whole.height)) side *= FAN;
    this.#waiting = listBlocks(whole, 0, 0, side).reverse();
  }

  /** How many blocks have yet to be handed out. */
  get length(): number {
    return this.#waiting.length;
  }

  /** The next block, as a region to fill. It reuses the array of one that is `finished`. */
  next(finished?: Region): Region | undefined {
    const block = this.#waiting.pop();
    return block && { ...block, words: finished?.words ?? new Int32Array(BLOCK * BLOCK) };
  }

  place({ left, top, width, height, words }: Region): void {
    const { whole } = this;
    for (let row = 0; row < height; row++)
      whole.words.set(words.subarray(row * width, (row + 1) * width), (top + row) * whole.width + left);
    this.#filledPixels += width * height;
    this.onProgress?.(this.#filledPixels / whole.words.length);
  }
}
