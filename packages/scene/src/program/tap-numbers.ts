import type { Term } from './terms.ts';

/** The most taps that are in use at once. */
export const MAX_TAPS = 32;

/** Numbers taps in the order in which they are evaluated. A number is free again once its reader is done. */
export class TapNumbers {
  /** How many the program needs. */
  count = 0;
  /** How many are in use. */
  held = 0;
  readonly #numbers = new Map<Term, number>();

  /** Gives a tap, whose operand has been evaluated, the next number. */
  hold(tap: Term): number {
    if (this.held === MAX_TAPS)
      throw new RangeError(`scene: formulas read more than the limit of ${MAX_TAPS} fields at once`);
    this.#numbers.set(tap, this.held);
    this.count = Math.max(this.count, this.held + 1);
    return this.held++;
  }

  of(taps: readonly Term[] = []): number[] {
    return taps.map((tap) => this.#numbers.get(tap) as number);
  }
}
