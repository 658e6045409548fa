import { listBlocks, type PixelBlock, placeBlock, type Target } from '../tiles/blocks.ts';

/** Hands out the blocks of a job, and puts the filled ones in their place. */
export class BlockQueue {
  /** How many blocks have yet to be handed out. */
  length: number;
  readonly #unclaimed: PixelBlock[];
  /** Each taker's blocks, the next one last. */
  readonly #claimed = new Map<object, PixelBlock[]>();
  #filledPixels = 0;

  constructor(
    private readonly target: Target,
    private readonly onProgress?: (share: number) => void,
  ) {
    this.#unclaimed = listBlocks(target).reverse();
    this.length = this.#unclaimed.length;
  }

  /** A taker keeps to a run of neighbouring blocks, so that no other has to repeat the pruning that they share. */
  next(taker: object): PixelBlock | undefined {
    if (this.length === 0) return undefined;
    if (!this.#claimed.get(taker)?.length) this.#claimed.set(taker, this.#claim());
    this.length--;
    return this.#claimed.get(taker)?.pop();
  }

  /** All the blocks if none is claimed yet, and otherwise the far half of the longest run. */
  #claim(): PixelBlock[] {
    if (this.#unclaimed.length > 0) return this.#unclaimed.splice(0);
    const longest = [...this.#claimed.values()].reduce((a, b) => (b.length > a.length ? b : a));
    return longest.splice(0, Math.ceil(longest.length / 2));
  }

  place(block: PixelBlock, rows: readonly Int32Array[]): void {
    placeBlock(this.target, block, rows);
    this.#filledPixels += block.width * block.height;
    this.onProgress?.(this.#filledPixels / this.target.words.length);
  }
}
