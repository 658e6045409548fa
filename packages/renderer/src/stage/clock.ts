/** A stage's time in seconds, which keeps pace with the page's own clock while it plays. */
export class Clock {
  #time = 0;
  /** The page's time when the clock stood at `#time`. Undefined while it is paused. */
  #since: number | undefined;

  get playing(): boolean {
    return this.#since !== undefined;
  }

  /** The time at a moment of the page's clock. A frame's moment can lie a little before the last `seek`. */
  read(now = performance.now()): number {
    return this.#time + Math.max(0, now - (this.#since ?? now)) / 1000;
  }

  play(): void {
    this.#since ??= performance.now();
  }

  pause(): void {
    this.#time = this.read();
    this.#since = undefined;
  }

  seek(time: number): void {
    this.#time = time;
    if (this.playing) this.#since = performance.now();
  }
}
