import type { PaintOptionInfo } from '@isofield/scene/catalogue';
import { isList, type Value } from './graph.ts';

/** What a wire carries. Each fill and each effect is a type of its own. `packed` is a value for each instance. */
export type WireType =
  | 'field'
  | 'instances'
  | 'layer'
  | 'number'
  | 'point'
  | 'color'
  | 'packed'
  | 'texture'
  | `fill:${string}`
  | `effect:${string}`;

/** A place in a node for a value or a wire. */
export interface Slot
  extends Pick<PaintOptionInfo, 'min' | 'max' | 'integer' | 'unit' | 'uniform' | 'choices' | 'varies'> {
  /** A `value` is a number, a point or a colour. A `key` is a moment and a value. `data` is not edited by hand. */
  readonly holds:
    | 'number'
    | 'numbers'
    | 'choice'
    | 'color'
    | 'text'
    | 'value'
    | 'key'
    | 'list'
    | 'wire'
    | 'image'
    | 'data';
  readonly label: string;
  readonly help?: string;
  readonly accepts: readonly WireType[];
  readonly optional?: boolean;
  /** Left out, it is not its default but worked out from something else. */
  readonly automatic?: boolean;
  readonly default?: Value;
  /** Whether not even a part of it takes a wire. */
  readonly constant?: boolean;
  /** Of a list, or the value of a key. */
  readonly item?: Slot;
  /** The least length of a list. */
  readonly fewest?: number;
  /** The greatest length of a list of effects. A list of one is written as that one. */
  readonly most?: number;
  /** What is shown while it has no wire, if that does not mean nothing. */
  readonly placeholder?: string;
  /** How far a slider or an arrow key moves a number. */
  readonly step?: number;
}

/** Angles are kept in radians, and shown in degrees. */
export const DEGREE = Math.PI / 180;

const SHARE: Slot = {
  holds: 'number',
  label: 'Stop',
  accepts: ['number'],
  min: 0,
  max: 1,
  unit: 'ratio',
  default: 1,
};
const COLOR: Slot = { holds: 'color', label: 'Colour', accepts: ['color'], default: '#000000' };

const PART_LABELS: Record<number, readonly string[]> = {
  2: ['x', 'y'],
  4: ['top left', 'top right', 'bottom right', 'bottom left'],
  6: [...'abcdef'],
};

/** `innerRadius` as "Inner radius". */
export function toLabel(name: string): string {
  const words = name
    .replace(/(?<=[a-z])-(?=[a-z])/g, ' ')
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[a-z]{5})(?=\d)/g, ' ')
    .toLowerCase()
    .replace('color', 'colour')
    .replace('center', 'centre');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const wireSlot = (label: string, accepts: readonly WireType[]): Slot => ({
  holds: 'wire',
  label,
  accepts,
});

export const listSlot = (label: string, item: Slot, more: Partial<Slot> = {}): Slot => ({
  holds: 'list',
  label,
  accepts: [],
  default: [],
  item,
  ...more,
});

/** Whether a slot is a list of nothing but wires, which share one port. */
export const takesMany = (slot: Slot) => slot.item?.holds === 'wire';

export const acceptedBy = (slot: Slot) => (takesMany(slot) ? partOf(slot, 0) : slot).accepts;

/** A value as code and files have it. */
export const asWritten = (slot: Slot, value: Value | undefined) =>
  slot.most && isList(value) && value.length < 2 ? value[0] : value;

/** What a scene, a group or a mask takes. */
export const DRAWABLE: readonly WireType[] = ['field', 'layer'];

/** The slot for an option of the catalogue. */
export function toSlot(name: string, option: PaintOptionInfo): Slot {
  const { holds, fills = [], options: _options, many, ...rest } = option;
  const common = { ...rest, label: name === 'k' ? 'Blend' : toLabel(name), default: option.default as Value };
  switch (holds) {
    case 'number':
      return { ...common, holds, accepts: ['number'] };
    case 'numbers': {
      const asPoint = isList(common.default) && common.default.length === 2 ? (['point'] as const) : [];
      return { ...common, holds, accepts: option.uniform ? [...asPoint, 'number'] : asPoint };
    }
    case 'color':
    case 'fill':
      return {
        ...common,
        holds: 'color',
        accepts: ['color', ...fills.map((fill) => `fill:${fill}` as const)],
      };
    case 'points': {
      const item: Slot = {
        holds: 'numbers',
        label: 'Point',
        accepts: ['point'],
        unit: 'length',
        default: [0, 0],
      };
      return { ...common, holds: 'list', accepts: ['packed'], item, fewest: 2 };
    }
    case 'colors':
      return listSlot(common.label, COLOR, { ...common, default: ['#3b6ff0', '#fb5a4b'], fewest: 2 });
    case 'stops':
      return listSlot(common.label, SHARE, { ...common, fewest: 2 });
    case 'effect': {
      const one = wireSlot(common.label, [`effect:${name}`]);
      return many ? listSlot(common.label, one, { ...common, most: many }) : { ...common, ...one };
    }
    case 'drawing':
      return { ...common, ...wireSlot(common.label, DRAWABLE) };
    case 'field':
      return { ...common, ...wireSlot(common.label, ['field']) };
    case 'choice':
    case 'text':
      return { ...common, holds, accepts: [] };
    case 'image':
      return { ...common, holds, accepts: ['texture'] };
    default:
      return { ...common, holds: 'data', accepts: [] };
  }
}

/** The slot for one entry of a slot's value. */
export const partOf = (slot: Slot, index: number): Slot => ({
  ...plainPartOf(slot, index),
  varies: slot.varies,
});

function plainPartOf(slot: Slot, index: number): Slot {
  const { holds, item, label } = slot;
  if (holds === 'list' && item) return { ...item, label: `${item.label} ${index + 1}` };
  if (holds === 'key' && item && index === 1) return { ...item, label: `${label} value` };
  if (holds === 'color') return { ...SHARE, label: `${label} ${['red', 'green', 'blue', 'alpha'][index]}` };
  const defaults = isList(slot.default) ? slot.default : [0, 0];
  const part = holds === 'key' ? 'moment' : (PART_LABELS[defaults.length]?.[index] ?? index + 1);
  const { min, max, integer, unit, step } = slot;
  return {
    holds: 'number',
    label: `${label} ${part}`,
    accepts: slot.constant ? [] : ['number'],
    min,
    max,
    integer,
    unit,
    step,
    default: defaults[index] ?? 0,
  };
}

const NOUNS: Record<string, string> = {
  field: 'a field',
  instances: 'instances',
  layer: 'a layer',
  number: 'a number',
  point: 'a point',
  color: 'a colour',
  packed: 'a value for each instance',
  texture: 'a texture',
  fill: 'a gradient or an image',
};

/** As in "a number or a point". */
export function describeTypes(types: readonly WireType[]): string {
  const nouns = types.map((type) => {
    const [family, name] = type.split(':');
    return NOUNS[family] ?? `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${toLabel(name).toLowerCase()}`;
  });
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(new Set(nouns));
}
