import { MAX_NODES } from '../tree/limits.ts';

/** The operands of a union that may matter at one point. Its arrays are kept from one point to the next. */
export class Candidates {
  /** An operand whose value is above this can't change the union. */
  limit = Infinity;
  #margin = 0;
  #length = 0;
  /** Each operand's place in the list, as `item * MAX_NODES + instance`. */
  readonly #places: number[] = [];
  readonly #values: number[] = [];

  /** Starts again, to keep those within `margin` of the least value, which is so far `least`. */
  clear(margin: number, least: number): void {
    this.#margin = margin;
    this.#length = 0;
    this.limit = least + margin;
  }

  offer(item: number, instance: number, value: number): void {
    if (value > this.limit) return;
    this.limit = Math.min(this.limit, value + this.#margin);
    this.#places[this.#length] = item * MAX_NODES + instance;
    this.#values[this.#length++] = value;
  }

  /** Puts those that still matter in the list's order, and gives their number. A Shell sort needs no memory. */
  sort(): number {
    const places = this.#places;
    const values = this.#values;
    let count = 0;
    for (let index = 0; index < this.#length; index++) {
      if (values[index] > this.limit) continue;
      places[count] = places[index];
      values[count++] = values[index];
    }
    let gap = 1;
    while (gap < count / 3) gap = 3 * gap + 1;
    for (; gap > 0; gap = (gap - 1) / 3) {
      for (let index = gap; index < count; index++) {
        const place = places[index];
        const value = values[index];
        let to = index;
        for (; to >= gap && places[to - gap] > place; to -= gap) {
          places[to] = places[to - gap];
          values[to] = values[to - gap];
        }
        places[to] = place;
        values[to] = value;
      }
    }
    return count;
  }

  itemFor(index: number): number {
    return Math.floor(this.#places[index] / MAX_NODES);
  }

  instanceFor(index: number): number {
    return this.#places[index] % MAX_NODES;
  }

  valueFor(index: number): number {
    return this.#values[index];
  }
}
