import { find } from '../shell/elements.ts';

const REFRESH_MS = 500;

/** Shows the median frame time and the true frame rate, twice a second. */
export class Meter {
  #times: number[] = [];
  /** When counting began. Unset until the frame that was under way at a reset is over. */
  #since: number | undefined;

  /** Forgets the frames so far, which no longer describe what is on screen. */
  reset(): void {
    this.#since = undefined;
    find('#frame-time').textContent = find('#frame-rate').textContent = '–';
  }

  record(milliseconds: number): void {
    if (this.#since === undefined) {
      this.#restart();
      return;
    }
    this.#times.push(milliseconds);
    const elapsed = performance.now() - this.#since;
    if (elapsed < REFRESH_MS) return;
    const median = this.#times.sort((a, b) => a - b)[this.#times.length >> 1];
    find('#frame-time').textContent = `${format(median)} ms`;
    find('#frame-rate').textContent = format((this.#times.length * 1000) / elapsed);
    this.#restart();
  }

  #restart(): void {
    this.#times = [];
    this.#since = performance.now();
  }
}

function format(value: number): string {
  return value.toLocaleString('en', {
    minimumFractionDigits: value < 20 ? 1 : 0,
    maximumFractionDigits: value < 20 ? 1 : 0,
  });
}
