/** How long the caller's thread works before it lets other things run. */
const SLICE_MILLISECONDS = 8;

/** Paces long work on the caller's thread. */
export class Slices {
  #endsAt = performance.now() + SLICE_MILLISECONDS;

  get isOver(): boolean {
    return performance.now() > this.#endsAt;
  }

  /** Lets other things run, and starts the next slice. */
  async pause(): Promise<void> {
    await new Promise((resume) => setTimeout(resume));
    this.#endsAt = performance.now() + SLICE_MILLISECONDS;
  }
}
