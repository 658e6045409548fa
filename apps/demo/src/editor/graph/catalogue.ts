// Every built-in kind of node, generated from the packages' catalogues.
import { type FieldKind, type FunctionKind, fieldKinds, functionKinds } from '@isofield/field/catalogue';
import type { CustomShape } from '@isofield/field/custom';
import { fillKinds, groupOptions, layerOptions, type PaintOptionInfo } from '@isofield/scene/catalogue';
import { SCENE, type Value } from './graph.ts';
import { INPUT_TYPES, inputSlots, OUTPUT_TYPES, outputSlots, valueSlots } from './interface.ts';
import { DRAWABLE, listSlot, type Slot, toLabel, toSlot, type WireType, wireSlot } from './slots.ts';

export interface Kind {
  /** Such as `circle`, `function:mix` or `instances:own:flower`. */
  readonly id: string;
  /** What code and files call it. */
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly family:
    | 'field'
    | 'instances'
    | 'function'
    | 'param'
    | 'time'
    | 'fill'
    | 'effect'
    | 'layer'
    | 'group'
    | 'scene'
    | 'use'
    | 'input'
    | 'output';
  /** A use or an input is grouped by what it gives, and `component` is for those that give a field. */
  readonly group: FieldKind['group'] | 'paint' | 'value' | 'scene' | 'component';
  readonly slots: Readonly<Record<string, Slot>>;
  /** Some functions give whatever they are given, and the scene gives nothing. */
  readonly gives?: WireType;
  readonly field?: FieldKind;
  readonly own?: CustomShape;
}

export const OWN = 'own:';
export const INSTANCES = 'instances:';

const mapValues = <From, To>(
  record: Readonly<Record<string, From>>,
  change: (name: string, from: From) => To,
) => Object.fromEntries(Object.entries(record).map(([name, from]) => [name, change(name, from)]));

/** A chain's first operand is under `of`, and the others under `with`. */
function operandSlots({ takes, name }: FieldKind): Record<string, Slot> {
  if (takes === 'none') return {};
  if (takes === 'one') return { of: wireSlot('Field', ['field']) };
  if (takes === 'list') return { of: listSlot('Fields', wireSlot('Field', ['field', 'instances'])) };
  const [first, others] = /subtract|groove|engrave/i.test(name) ? ['Base', 'Cut'] : ['First', 'Second'];
  return { of: wireSlot(first, ['field']), with: listSlot(others, wireSlot(others, ['field'])) };
}

export function ofField(field: FieldKind, own?: CustomShape): Kind[] {
  const { name, help, group } = field;
  const slots = { ...operandSlots(field), ...mapValues(field.options, toSlot) };
  const id = own ? OWN + name : name;
  const single: Kind = {
    id,
    name,
    label: toLabel(name),
    help,
    family: 'field',
    group,
    slots,
    gives: 'field',
    field,
    own,
  };
  if (!field.hasInstances) return [single];
  const many: Kind = {
    ...single,
    id: INSTANCES + id,
    label: `${single.label} instances`,
    help: 'Many of one shape, which go into a union together.',
    family: 'instances',
    gives: 'instances',
    slots: mapValues(slots, (key, slot) => ({
      ...slot,
      ...(slot.accepts.length > 0 && { accepts: [...slot.accepts, 'packed' as const] }),
      ...(key === 'center' && { optional: false, default: { each: [-110, 0, 0, 0, 110, 0] } }),
    })),
  };
  return [single, many];
}

/** Where a function's operand starts, if not at 1. */
const FIRST_OPERANDS: Record<string, number> = {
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

function ofFunction({ name, help, operands, repeats, gives }: FunctionKind): Kind {
  const slots = operands.map(({ name: operand, accepts, isKey }, index): [string, Slot] => {
    const isPoint = accepts[0] === 'point';
    const value: Slot = {
      holds: accepts.length > 1 ? 'value' : isPoint ? 'numbers' : 'number',
      label: toLabel(operand),
      accepts,
      default: isPoint ? [0, 0] : (FIRST_OPERANDS[operand] ?? 1),
    };
    if (!repeats || index < operands.length - 1) return [operand, value];
    const item: Slot = isKey ? { holds: 'key', label: 'Key', accepts: [], item: value } : value;
    const first: Value = isKey ? [0, 1].map((moment) => [moment, moment]) : [1];
    return [operand, listSlot(isKey ? 'Keys' : value.label, item, { default: first, fewest: 1 })];
  });
  return { ...plain('function', name, help, Object.fromEntries(slots)), gives };
}

function plain(family: Kind['family'], name: string, help: string, slots: Kind['slots']): Kind {
  const id = family === name ? name : `${family}:${name}`;
  const isPaint = ['fill', 'effect', 'layer', 'group'].includes(family);
  const group = family === 'scene' ? family : isPaint ? 'paint' : 'value';
  return { id, name, label: toLabel(name), help, family, group, slots };
}

function ofPaint(
  family: 'fill' | 'effect',
  name: string,
  help: string,
  options: Record<string, PaintOptionInfo>,
): Kind {
  const kind = plain(family, name, help, mapValues(options, toSlot));
  const noun = family === 'effect' ? '' : 'colors' in options ? ' gradient' : ' fill';
  return { ...kind, label: kind.label + noun, gives: `${family}:${name}` };
}

function ofParam(gives: WireType, label: string): Kind {
  const help = 'A named value that many nodes can share, and that code can set later.';
  return { ...plain('param', gives, help, valueSlots(gives)), label: `${label} parameter`, gives };
}

export const groupGiving = (type: WireType): Kind['group'] =>
  type === 'layer' ? 'paint' : type === 'field' ? 'component' : 'value';

function ofInput(gives: WireType): Kind {
  const kind = plain('input', gives, 'What each use of this component can set.', inputSlots(gives));
  return { ...kind, label: `${kind.label} input`, group: groupGiving(gives), gives };
}

function ofOutput(type: WireType): Kind {
  const kind = plain('output', type, 'What each use of this component gives.', outputSlots(type));
  return { ...kind, label: 'Output', group: groupGiving(type) === 'value' ? 'value' : 'scene' };
}

function listKinds(): Kind[] {
  const paint = layerOptions();
  const layerSlots = { field: wireSlot('Field', ['field']), ...mapValues(paint, toSlot) };
  const layers = listSlot('Layers', wireSlot('Layer', DRAWABLE));
  const groupSlots = { of: layers, ...mapValues(groupOptions(), toSlot) };
  const sceneSlots = {
    layers,
    background: toSlot('background', { holds: 'color', optional: true, help: 'Behind all layers.' }),
  };
  return [
    ...fieldKinds().flatMap((field) => ofField(field)),
    {
      ...plain('layer', 'layer', 'Paints a field: fill, stroke, glow, shadow and more.', layerSlots),
      gives: 'layer',
    },
    {
      ...plain('group', 'group', 'Layers that move, fade and are clipped or masked as one.', groupSlots),
      gives: 'layer',
    },
    ...fillKinds().map(({ name, help, options }) => ofPaint('fill', name, help, options)),
    ...Object.entries(paint).flatMap(([name, { help, options }]) =>
      options ? ofPaint('effect', name, help, options) : [],
    ),
    ofParam('number', 'Number'),
    ofParam('point', 'Point'),
    ofParam('color', 'Colour'),
    ofParam('packed', 'List'),
    ...INPUT_TYPES.map(ofInput),
    ...OUTPUT_TYPES.map(ofOutput),
    { ...plain('time', 'time', 'The clock, in seconds.', {}), gives: 'number' },
    ...functionKinds().map(ofFunction),
    plain('scene', SCENE, 'What is drawn. Later layers lie over earlier ones.', sceneSlots),
  ];
}

export const BUILT_IN: ReadonlyMap<string, Kind> = new Map(listKinds().map((kind) => [kind.id, kind]));
