// Every built-in kind of node, generated from the packages' catalogues.
import { type FieldKind, type FunctionKind, fieldKinds, functionKinds } from '@isofield/field/catalogue';
import type { CustomShape } from '@isofield/field/custom';
import * as spatial from '@isofield/field/spatial';
import { fillKinds, groupOptions, layerOptions, type PaintOptionInfo } from '@isofield/scene/catalogue';
import { SCENE, type Values } from './graph.ts';
import { INPUT_TYPES, inputSlots, OUTPUT_TYPES, outputSlots, valueSlots } from './interface.ts';
import { slotsOfFunction } from './operands.ts';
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
    | 'formula'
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
  readonly function?: FunctionKind;
  readonly own?: CustomShape;
  /** What exports a field's or a function's name. */
  readonly module?: Module;
  /** What it reads with no wire: the place, or the cell, which only the copies of a repeat have. */
  readonly reads?: 'place' | 'cell';
  readonly readsTime?: boolean;
}

export type Module =
  '@isofield/field' | '@isofield/field/animate' | '@isofield/field/spatial' | '@isofield/scene';

/** The kind of every Formula node. The Formula field's is `formula`. */
export const FORMULA = 'formula:line';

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
    label: id === 'formula' ? 'Formula field' : toLabel(name),
    help,
    family: 'field',
    group,
    slots,
    gives: 'field',
    field,
    own,
    module: name in spatial ? '@isofield/field/spatial' : '@isofield/field',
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
      varies: false,
      ...(slot.accepts.length > 0 && { accepts: [...slot.accepts, 'packed' as const] }),
      ...(key === 'center' && { optional: false, default: { each: [-110, 0, 0, 0, 110, 0] } }),
    })),
  };
  return [single, many];
}

const SOURCES: Record<string, Kind['reads']> = { position: 'place', cell: 'cell' };

/** What a function reads besides its operands. One that is given no point is read at the position. */
export const readsOf = ({ kind, values }: { kind: Kind; values: Values }): Kind['reads'] =>
  kind.reads ??
  (kind.function && kind.slots.point?.optional && values.point === undefined ? 'place' : undefined);

function ofFunction(declared: FunctionKind): Kind {
  const { name, help, gives, operands } = declared;
  const module = name in spatial ? '@isofield/field/spatial' : '@isofield/field/animate';
  const reads = operands[0]?.accepts[0] === 'field' ? 'place' : SOURCES[name];
  return {
    ...plain('function', name, help, slotsOfFunction(declared)),
    gives,
    function: declared,
    module,
    reads,
  };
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

function ofTexture(): Kind {
  const help = 'A named picture, which code or an engine can replace with another, or with a video.';
  const picture: Slot = { holds: 'image', label: 'Picture', accepts: [], optional: true, constant: true };
  return { ...plain('param', 'texture', help, { default: picture }), gives: 'texture' };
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

const FORMULA_HELP =
  'A line such as sin(x / 9) + k. x and y are the position, and any other name becomes a socket.';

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
    ofTexture(),
    ...INPUT_TYPES.map(ofInput),
    ...OUTPUT_TYPES.map(ofOutput),
    { ...plain('time', 'time', 'The clock, in seconds.', {}), gives: 'number', readsTime: true },
    { ...plain('formula', 'line', FORMULA_HELP, {}), name: 'formula', label: 'Formula' },
    ...functionKinds().map(ofFunction),
    plain('scene', SCENE, 'What is drawn. Later layers lie over earlier ones.', sceneSlots),
  ];
}

export const BUILT_IN: ReadonlyMap<string, Kind> = new Map(listKinds().map((kind) => [kind.id, kind]));
