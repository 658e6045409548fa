// Gives a slot to each number of a pass that varies across the picture. `paint-format.ts` says what slots are.
import {
  type Argument,
  type Compiled,
  compileVarying,
  Identities,
  type PlaceCode,
  varies,
} from '@isofield/field/internal/graph';
import type { Body } from '@isofield/field/internal/tree';
import type { PaintStep } from '../steps/kinds.ts';
import type { PassPlan } from '../steps/passes.ts';
import { SLOT_MARK } from './paint-format.ts';

/** The most fours of slots that one pass may fill. */
export const MAX_SLOT_QUADS = 32;

/** The slots of one pass. */
export class Slots {
  /** What fills each four of them. */
  readonly quads: readonly Compiled[];
  /** The fields that those read, each once. */
  readonly taps: readonly Body[];
  readonly #identities = new Identities();
  readonly #slots = new Map<number, number>();

  /** The numbers of a vector are mostly worked out from the same parts, so they stay together. */
  constructor(vectors: readonly (readonly Argument[])[]) {
    const quads: Argument[][] = [];
    for (const vector of vectors) {
      const fresh = new Map(vector.filter(varies).map((number) => [this.#identities.of(number), number]));
      for (const identity of fresh.keys()) if (this.#slots.has(identity)) fresh.delete(identity);
      if (fresh.size > 0 && (quads.at(-1)?.length ?? 4) + fresh.size > 4) quads.push([]);
      const last = quads.length - 1;
      for (const [identity, number] of fresh)
        this.#slots.set(identity, 4 * last + quads[last].push(number) - 1);
    }
    if (quads.length > MAX_SLOT_QUADS) {
      throw new RangeError(
        `layer: too much of its paint varies across the picture. The limit is ${MAX_SLOT_QUADS} colours, or four numbers in place of each`,
      );
    }
    this.quads = quads.map((numbers) => compileVarying(numbers));
    this.taps = [...new Set(this.quads.flatMap(({ fields }) => fields))];
  }

  /** A record with the mark of a slot in place of each number that varies. */
  mark(record: readonly Argument[]): Argument[] {
    const slotOf = (number: Argument) => this.#slots.get(this.#identities.of(number)) as number;
    return record.map((number) => (varies(number) ? (slotOf(number) + 1) * SLOT_MARK : number));
  }

  /** The list that fills them. A code that is not yet among `codes` is added. */
  encode(codes: PlaceCode[]): Argument[] {
    const entries = this.quads.flatMap(({ code, fields, args }) => [
      codes.indexOf(code) + 1 || codes.push(code),
      ...fields.map((field) => this.taps.indexOf(field)),
      ...args,
    ]);
    return [...entries, 0];
  }
}

const vectorsOf = (steps: readonly PaintStep[]) => steps.flatMap(({ numbers }) => Object.values(numbers));

/** A pass's slots and taps, if it needs any. The slots of its pop come first, and so are the same in each pass. */
export function slotsOf(
  { purpose, lengths, pixels, softness }: PassPlan,
  steps: readonly PaintStep[],
  pop: readonly PaintStep[],
): { slots: Slots; taps: readonly Body[] } | undefined {
  if (purpose === 'clip') return undefined;
  const vectors = [...vectorsOf(pop), lengths, pixels, [softness], ...vectorsOf(steps)];
  if (!vectors.some((vector) => vector.some(varies))) return undefined;
  const slots = new Slots(vectors);
  return { slots, taps: slots.taps };
}
