const QUIET_MS = 1000;
/** A terminal's line is rewritten in place. A log keeps every line, so it gets few. */
const INTERVAL_MS = { terminal: 100, log: 5000 };
const CLEAR_LINE = '\r\x1b[K';

interface Outlet {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** Shows how far long work has come. Work that ends within a second shows nothing. */
export class Progress {
  #due = Date.now() + QUIET_MS;
  #isShown = false;

  constructor(
    private readonly label: string,
    private readonly outlet: Outlet = process.stderr,
  ) {}

  /** `share` runs from 0 to 1. */
  report(share: number): void {
    if (share >= 1 || Date.now() < this.#due) return;
    const { isTTY } = this.outlet;
    const line = `${this.label}: ${Math.floor(100 * share)}%`;
    this.outlet.write(isTTY ? CLEAR_LINE + line : `${line}\n`);
    this.#due = Date.now() + (isTTY ? INTERVAL_MS.terminal : INTERVAL_MS.log);
    this.#isShown = true;
  }

  end(): void {
    if (this.#isShown && this.outlet.isTTY) this.outlet.write(CLEAR_LINE);
  }
}
