// What a component shows to the outside. Its sheet has a node for each input, in their order, and one for its output.
import { groupOptions } from '@isofield/scene/catalogue';
import { type GraphNode, isInput, lookUp, SCENE, type Sheet, type Value } from './graph.ts';
import { DRAWABLE, listSlot, type Slot, toLabel, toSlot, type WireType, wireSlot } from './slots.ts';

/** A use's kind is this, and then its component's name. */
export const USE = 'use:';

export const INPUT_TYPES: readonly WireType[] = ['number', 'point', 'color', 'field'];
export const OUTPUT_TYPES: readonly WireType[] = [...INPUT_TYPES, 'layer'];

export const UNITS = ['length', 'angle', 'ratio', 'count'] as const;

/** The longest name of a component or an input. */
export const LONGEST_NAME = 64;

/** What a use takes besides its inputs, if it gives a field or a drawing. */
const PLACEMENT = ['center', 'rotation', 'scale', 'id'];

/** The operators that place a field as a group's options do, from the innermost out. */
export const PLACERS = [
  { option: 'scale', kind: 'scale', argument: 'factor' },
  { option: 'rotation', kind: 'rotate', argument: 'angle' },
  { option: 'center', kind: 'translate', argument: 'offset' },
] as const;

const RESERVED = ['type', 'of', 'field', ...PLACEMENT];

export const usedName = (kind: string) => (kind.startsWith(USE) ? kind.slice(USE.length) : undefined);

const typeOf = ({ kind }: GraphNode) => kind.slice(kind.indexOf(':') + 1) as WireType;

export const givesOf = ({ nodes }: Sheet) => typeOf(lookUp(nodes, SCENE));

export const inputNodes = ({ nodes }: Pick<Sheet, 'nodes'>) =>
  [...nodes].filter(([, { kind }]) => isInput(kind));

export const isFreeForInput = (sheet: Pick<Sheet, 'nodes'>, name: string) =>
  !RESERVED.includes(name) && inputNodes(sheet).every(([, node]) => node.name !== name);

const HOLDINGS: Record<string, Pick<Slot, 'holds' | 'default'>> = {
  number: { holds: 'number', default: 50 },
  point: { holds: 'numbers', default: [0, 0] },
  color: { holds: 'color', default: '#3b6ff0' },
  packed: { holds: 'data', default: { each: [0, 0, 60, 0] } },
};

const optional = (holds: Slot['holds'], label: string, typical?: Value): Slot => ({
  holds,
  label,
  accepts: [],
  optional: true,
  automatic: holds === 'number',
  default: typical,
});

const HELP = optional('text', 'Help');

/** The slots of a parameter or an input: its value, and how its numbers are measured. */
export function valueSlots(type: WireType, label = 'Value'): Record<string, Slot> {
  return {
    default: { ...HOLDINGS[type], label, accepts: [], constant: true },
    ...(type !== 'color' && { min: optional('number', 'Least', 0), max: optional('number', 'Most', 100) }),
    ...((type === 'number' || type === 'point') && {
      step: { ...optional('number', 'Step', 1), min: 1e-9 },
      unit: { ...optional('choice', 'Unit', ''), choices: ['', ...UNITS] },
    }),
  };
}

export function inputSlots(type: WireType): Record<string, Slot> {
  const field = { default: { ...wireSlot('Default', ['field']), optional: true } };
  return { ...(type === 'field' ? field : valueSlots(type, 'Default')), help: HELP };
}

/** An output takes fields and layers as the scene does, so that nodes are added to a component in the same way. */
export function outputSlots(type: WireType): Record<string, Slot> {
  if (!DRAWABLE.includes(type))
    return { value: { ...HOLDINGS[type], label: 'Value', accepts: [type], varies: true }, help: HELP };
  const label = type === 'field' ? 'Field' : 'Layer';
  return { layers: listSlot(`${label}s`, wireSlot(label, DRAWABLE)), help: HELP };
}

function slotOfInput(node: GraphNode): Slot {
  const { default: value, ...declared } = node.values;
  const type = typeOf(node);
  const common = {
    ...declared,
    label: toLabel(node.name ?? ''),
    optional: true,
    accepts: [type],
    varies: true,
  };
  return type === 'field'
    ? { ...common, holds: 'wire', placeholder: 'Its default' }
    : { ...common, holds: HOLDINGS[type].holds, default: value };
}

const PLACEMENT_SLOTS = Object.fromEntries(
  PLACEMENT.map((name) => [name, toSlot(name, groupOptions()[name])]),
);

export function slotsOfUse(sheet: Sheet): Record<string, Slot> {
  const inputs = Object.fromEntries(inputNodes(sheet).map(([, node]) => [node.name, slotOfInput(node)]));
  return { ...inputs, ...(DRAWABLE.includes(givesOf(sheet)) && PLACEMENT_SLOTS), ...inputs };
}

/**
 * Whether a use has a scale. The packages' uses have none, so such a use is built and written within a group or
 * transforms, which then place it too. A component from a file may have an input of that name in its stead.
 */
export const canScale = (slots: Readonly<Record<string, Slot>>) => slots.scale === PLACEMENT_SLOTS.scale;
