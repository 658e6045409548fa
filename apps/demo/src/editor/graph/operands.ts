// The slots of a function's node, from its entry in the catalogue.
import type { FunctionKind } from '@isofield/field/catalogue';
import type { Value } from './graph.ts';
import { listSlot, type Slot, toLabel } from './slots.ts';

type Operand = FunctionKind['operands'][number];

/** Where an operand starts, if it declares no default and does not start at 1. */
const FIRST_NUMBERS: Record<string, number> = {
  a: 0,
  low: 0,
  start: 0,
  moment: 0,
  value: 0,
  angle: 0,
  t: 0.5,
  period: 2,
  radius: 50,
};

const FIRST_COLORS = ['#1c2333', '#fb5a4b', '#f5b014'];

function slotOf({ name, accepts, isKey: _, ...declared }: Operand, index: number): Slot {
  const common = { ...declared, label: toLabel(name), accepts, varies: true };
  const first = declared.default as Value | undefined;
  // Left out, a point is the position.
  if (declared.optional && first === undefined)
    return { ...common, holds: 'wire', placeholder: 'The position' };
  if (accepts[0] === 'field') return { ...common, holds: 'wire' };
  if (accepts[0] === 'color')
    return { ...common, holds: 'color', default: first ?? FIRST_COLORS.at(index - 1) };
  if (accepts[0] === 'point')
    return { ...common, holds: 'numbers', uniform: accepts.includes('number'), default: first ?? [0, 0] };
  const holds = accepts.includes('point') ? 'value' : 'number';
  return { ...common, holds, default: first ?? FIRST_NUMBERS[name] ?? 1 };
}

export function slotsOfFunction({ operands, repeats }: FunctionKind): Record<string, Slot> {
  const slots = operands.map((operand, index): [string, Slot] => {
    const { name, isKey } = operand;
    const value = slotOf(operand, index);
    if (!repeats || index < operands.length - 1) return [name, value];
    const item: Slot = isKey ? { holds: 'key', label: 'Key', accepts: [], item: value, varies: true } : value;
    const first: Value = isKey
      ? [0, 1].map((moment) => [moment, moment])
      : value.holds === 'color'
        ? FIRST_COLORS.slice(index - 1)
        : [1];
    return [name, listSlot(isKey ? 'Keys' : value.label, item, { default: first, fewest: 1, varies: true })];
  });
  return Object.fromEntries(slots);
}
