// The kind of a Formula node, which has a slot for each free name.
import { BUILT_IN, FORMULA, type Kind, readsOf } from '../catalogue.ts';
import { type Formula, isList, lookUp, type Value } from '../graph.ts';
import { partOf, type Slot, type WireType, wireSlot } from '../slots.ts';
import { type Applied, appliedIn, nameIn, namesIn, piecesOf, socketOf } from './body.ts';

const VALUE_TYPES: readonly WireType[] = ['number', 'point', 'color'];

/** The types that suit every place where each free name stands. */
function findTypes(calls: readonly Applied[]): Map<string, readonly WireType[]> {
  const types = new Map<string, readonly WireType[]>();
  function narrow(json: Value | undefined, slot: Slot): void {
    const name = nameIn(json, 'input');
    const suiting = (types.get(name ?? '') ?? slot.accepts).filter((type) => slot.accepts.includes(type));
    if (name !== undefined && suiting.length > 0) types.set(name, suiting);
    if (isList(json)) for (const [index, part] of json.entries()) narrow(part, partOf(slot, index));
  }
  for (const { kind, values } of calls)
    for (const [name, slot] of Object.entries(kind.slots)) narrow(values[name], slot);
  return types;
}

function slotOfName(label: string, accepts: readonly WireType[] = VALUE_TYPES): Slot {
  const common = { label, accepts, varies: true };
  if (accepts[0] === 'field') return wireSlot(label, accepts);
  if (accepts[0] === 'point') return { ...common, holds: 'numbers', default: [0, 0] };
  if (accepts[0] === 'color') return { ...common, holds: 'color', default: '#3b6ff0' };
  return { ...common, holds: accepts.includes('point') ? 'value' : 'number', default: 1 };
}

const kinds = new WeakMap<Formula, Kind>();

export function kindOfFormula(formula: Formula): Kind {
  let kind = kinds.get(formula);
  if (!kind) {
    const pieces = piecesOf(formula);
    const calls = pieces.flatMap((json) => appliedIn(json) ?? []);
    const types = findTypes(calls);
    const slots = namesIn(formula).map((name) => [socketOf(name), slotOfName(name, types.get(name))]);
    kind = {
      ...lookUp(BUILT_IN, FORMULA),
      slots: Object.fromEntries(slots),
      reads: (['cell', 'place'] as const).find((source) => calls.some((call) => readsOf(call) === source)),
      readsTime: pieces.some((json) => nameIn(json, 'param') === 'time'),
    };
    kinds.set(formula, kind);
  }
  return kind;
}
