/** A promise with its controls, which may reject unobserved. */
function outcome() {
  let resolve!: () => void;
  let reject!: (error: unknown) => void;
  const promise = new Promise<void>((...controls) => {
    [resolve, reject] = controls;
  });
  promise.catch(() => {});
  return { promise, resolve, reject };
}

/**
 * Draws on an animation frame after something changed, and never while the last frame is unfinished:
 * a slow GPU then skips to the newest state instead of falling behind.
 */
export class FrameLoop {
  #draw: (now: number) => Promise<void>;
  #onError: (error: unknown) => void;
  #signal: AbortSignal;
  #next: ReturnType<typeof outcome> | undefined;
  #latest = Promise.resolve();
  #drawing = false;

  constructor(draw: (now: number) => Promise<void>, onError: (error: unknown) => void, signal: AbortSignal) {
    this.#draw = draw;
    this.#onError = onError;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#next?.resolve());
  }

  /** Settles with the frame that holds every change so far. */
  get latest(): Promise<void> {
    return this.#latest;
  }

  invalidate(): void {
    if (this.#next || this.#signal.aborted) return;
    this.#next = outcome();
    this.#latest = this.#next.promise;
    if (!this.#drawing) this.#schedule();
  }

  #schedule(): void {
    requestAnimationFrame(async (now) => {
      const frame = this.#next;
      if (!frame || this.#signal.aborted) return;
      this.#next = undefined;
      this.#drawing = true;
      try {
        await this.#draw(now);
        frame.resolve();
      } catch (error) {
        frame.reject(error);
        this.#onError(error);
      } finally {
        this.#drawing = false;
        if (this.#next) this.#schedule();
      }
    });
  }
}
