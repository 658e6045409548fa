// Narrows a long blend to a disc. Each operand gives a range of values there, and one whose range lies wholly above
// another's, by more than the blend reaches, is dropped.

import { FAR } from '@isofield/field/internal/geometry';
import { type BlendDefinition, blendMargin, signsOf } from '@isofield/field/internal/tree';
import { Constant, type Estimate, type Term } from './term.ts';

/** A blend with its options. */
export interface Blend {
  readonly definition: BlendDefinition;
  readonly first: number;
  readonly second: number;
}

/** The error that leaving out far operands may make, as a share of the blend's size. */
const NEGLIGIBLE = 1e-9;

/** How far above the result an operand of a list that long must be, to be left out. */
export function marginOf({ definition, first }: Blend, operands: number): number {
  const { support, fade = 0 } = definition;
  return support && blendMargin(first, support, fade, operands, NEGLIGIBLE * first);
}

/** The operands that are still in the running, for all folds that are being narrowed, and their estimates as keys. */
const terms: (Term | undefined)[] = [];
const numbers: number[] = [];
const [KEY, LOW, HIGH, GRAIN, CREASES, WORDS] = [0, 1, 2, 3, 4, 5];
let top = 0;

/**
 * A union, an intersection or a subtraction. Each is a minimum, hard or soft, of *keys*: its operands' values with some
 * signs changed. So one set of rules prunes all three.
 */
export class Fold implements Term {
  /** The result is this times the least key. */
  readonly #resultSign: number;
  /** After the first operand, a key is this times a value. */
  readonly #keySign: number;
  readonly #margin: number;

  /** The first operand's value is multiplied by `lead`, which is −1 where a cutter has outlived what it cuts. */
  constructor(
    private readonly blend: Blend,
    private readonly items: readonly Term[],
    private readonly lead = 1,
  ) {
    const { operandSign, resultSign } = signsOf(blend.definition);
    this.#resultSign = resultSign;
    this.#keySign = operandSign;
    this.#margin = marginOf(blend, items.length);
  }

  /**
   * The narrowest bump that a smooth blend makes is where an operand only just reaches the other's edge. It is about
   * k away then, so the overlap falls off as x² / 2k, and the bump is 4·⁴√(k³·height) wide. This allows half of that.
   */
  smoothOver(height: number): number {
    const { definition, first: k } = this.blend;
    let length =
      this.items.length === 1 ? Infinity : definition.smooth ? 2 * Math.sqrt(k * Math.sqrt(k * height)) : 0;
    for (const item of this.items) length = Math.min(length, item.smoothOver?.(height) ?? 0);
    return length;
  }

  valueAt(x: number, y: number): number {
    const { items } = this;
    const { definition, first, second } = this.blend;
    let folded = this.lead * items[0].valueAt(x, y);
    for (let index = 1; index < items.length; index++)
      folded = definition.kernel(folded, items[index].valueAt(x, y), first, second);
    return folded;
  }

  narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    const { items } = this;
    const margin = this.#margin;
    const base = top;
    let limit = reach + margin;
    let leadAt = -1;
    let isSame = true;
    for (let index = 0; index < items.length; index++) {
      const term = items[index].narrow(x, y, radius, reach + margin, out);
      const sign = index === 0 ? this.lead * this.#resultSign : this.#keySign;
      const low = sign > 0 ? out.low : -out.high;
      if (low > limit) continue;
      const high = sign > 0 ? out.high : -out.low;
      limit = Math.min(limit, high + margin);
      isSame &&= term === items[index];
      if (index === 0) leadAt = top;
      numbers[top * WORDS + KEY] = sign * out.value;
      numbers[top * WORDS + LOW] = low;
      numbers[top * WORDS + HIGH] = high;
      numbers[top * WORDS + GRAIN] = out.grain;
      numbers[top * WORDS + CREASES] = out.creases;
      terms[top++] = term;
    }
    const end = top;
    top = base;
    const narrowed = this.#keep(base, end, limit, leadAt, isSame, out);
    // So that no field outlives its contour.
    for (let at = base; at < end; at++) terms[at] = undefined;
    return narrowed;
  }

  /** Folds the operands in order, and drops those outside the blend's support (Barbier et al., "Lipschitz Pruning"). */
  #keep(base: number, end: number, limit: number, leadAt: number, isSame: boolean, out: Estimate): Term {
    const { definition, first } = this.blend;
    const sign = this.#resultSign;
    const support = definition.support * first;
    let kept = base;
    let lead = 1;
    let key = FAR;
    let low = FAR;
    let high = FAR;
    for (let at = base; at < end; at++) {
      const row = at * WORDS;
      if (numbers[row + LOW] > limit || (kept > base && numbers[row + LOW] > high + support)) continue;
      if (kept === base || numbers[row + HIGH] + support < low) {
        kept = base;
        lead = at === leadAt ? this.lead : sign * this.#keySign;
        key = numbers[row + KEY];
        low = numbers[row + LOW];
        high = numbers[row + HIGH];
        out.grain = numbers[row + GRAIN];
        out.creases = numbers[row + CREASES];
      } else {
        key = this.#least(key, numbers[row + KEY]);
        low = this.#least(low, numbers[row + LOW]);
        high = this.#least(high, numbers[row + HIGH]);
        out.grain = Math.min(out.grain, numbers[row + GRAIN], support > 0 ? first : Infinity);
        out.creases += numbers[row + CREASES] + (support > 0 ? 0 : 1);
      }
      terms[kept++] = terms[at];
    }
    out.value = sign * key;
    out.low = sign > 0 ? low : -high;
    out.high = sign > 0 ? high : -low;
    if (kept === base) {
      out.settle(out.value);
      return new Constant(out.value);
    }
    if (kept === base + 1 && lead === 1) return terms[base] as Term;
    if (isSame && kept - base === this.items.length) return this;
    return new Fold(this.blend, terms.slice(base, kept) as Term[], lead);
  }

  /** The blend of two keys, which never falls as either rises. */
  #least(a: number, b: number): number {
    const { definition, first, second } = this.blend;
    return this.#resultSign * definition.kernel(this.#resultSign * a, this.#keySign * b, first, second);
  }

  sides(): Term[] | undefined {
    const { blend, items, lead } = this;
    if (items.length === 1) return items[0].sides()?.map((side) => new Fold(blend, [side], lead));
    if (this.#margin > 0) return undefined;
    return items.flatMap((item, index) => {
      const side = new Fold(blend, [item], index === 0 ? lead : this.#resultSign * this.#keySign);
      return side.sides() ?? side;
    });
  }
}

/**
 * The union of copies that follow the point about, as in `repeat`. Each copy jumps between cells, but their union
 * does not, so it is left whole wherever one may jump.
 */
export class Copies implements Term {
  /** `whole` bounds the union where a copy may jump: it is its steepness, or else a term that needs none. */
  constructor(
    private readonly copies: Fold,
    private readonly whole: number | Term,
    private readonly jumps: (x: number, y: number, radius: number) => boolean,
  ) {}

  valueAt(x: number, y: number): number {
    return this.copies.valueAt(x, y);
  }

  narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    if (!this.jumps(x, y, radius)) return this.copies.narrow(x, y, radius, reach, out);
    if (typeof this.whole !== 'number') {
      this.whole.narrow(x, y, radius, reach, out);
      return this;
    }
    out.settle(this.valueAt(x, y));
    out.widen(this.whole * radius);
    out.grain = 0;
    return this;
  }

  sides(): undefined {
    return undefined;
  }
}
