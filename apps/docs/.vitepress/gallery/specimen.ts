// The example of each kind. It follows from the declaration, so a new shape or operator needs nothing here.
import * as library from '@isofield/field';
import { type FieldKind, fieldKinds, type OptionInfo } from '@isofield/field/catalogue';
import type { Span } from '../figures/span.ts';
import { Call } from './call.ts';

export type Values = Record<string, unknown>;

/** What every shape takes, which the page says once. */
const COMMON = ['center', 'rotation', 'color', 'id'];

const PAIR = [
  new Call('box', { center: [-18, 14], size: [84, 72] }),
  new Call('circle', { center: [24, -18], radius: 38 }),
];
const STAR = new Call('star', { radius: 48, innerRadius: 24 });
const BAR = new Call('box', { size: [120, 32] });
const ARROW = new Call('arrow', { from: [8, 30], to: [50, -40], width: 14, headWidth: 38, headLength: 28 });

/** Operands and values that show a kind better than its defaults do. */
const STAGING: Record<string, { operands?: Call[]; values?: Values }> = {
  smoothUnion: { values: { k: 30 } },
  columnsUnion: { values: { size: 24 } },
  morph: { operands: [STAR, new Call('circle', { radius: 46 })] },
  normalize: { operands: [new Call('scale', new Call('circle', { radius: 24 }), [2.5, 1])] },
  grid: { values: { bounds: [-75, -75, 75, 75] } },
  mirror: { operands: [ARROW] },
  symmetry: { operands: [new Call('star', { center: [22, 0], radius: 48, innerRadius: 24, rotation: 0.4 })] },
  repeat: {
    operands: [new Call('heart', { size: [32, 30] })],
    values: { spacing: [46, 46], count: [3, 3] },
  },
  repeatPolar: { operands: [new Call('drop', { center: [0, -40], size: [28, 44] })] },
  twist: { operands: [BAR] },
  bend: { operands: [BAR] },
  wave: { operands: [BAR] },
  noise: { operands: [new Call('circle', { radius: 48 })] },
};

/** Those of the main entry point. The few that are made of values have no sliders to show, and a guide of their own. */
export const KINDS: ReadonlyMap<string, FieldKind> = new Map(
  fieldKinds()
    .filter(({ name }) => name in library)
    .map((kind) => [kind.name, kind]),
);

export const ownOptions = ({ group, options }: FieldKind): [string, OptionInfo][] =>
  Object.entries(options).filter(([name]) => group !== 'shape' || !COMMON.includes(name));

export function startingValues(kind: FieldKind): Values {
  const values = ownOptions(kind).map(([name, option]) => {
    if (option.holds === 'texels') return [name, Float32Array.from(option.default as number[])];
    // A line of no width has no inside to show.
    if (name === 'width' && option.default === 0) return [name, 8];
    return [name, option.default];
  });
  return structuredClone({ ...Object.fromEntries(values), ...STAGING[kind.name]?.values });
}

export function operandsOf({ name, takes }: FieldKind): Call[] {
  if (takes === 'none') return [];
  return STAGING[name]?.operands ?? (takes === 'one' ? [STAR] : PAIR);
}

/** The call that gives a kind these values, without the options that are at their defaults. */
export function callOf(kind: FieldKind, values: Values): Call {
  const { name, takes, argument, options } = kind;
  const given = Object.entries(values).filter(([key, value]) => {
    const isDefault = String(value) === String(options[key].default);
    return key !== argument && !(options[key].optional && isDefault && !STAGING[name]?.values?.[key]);
  });
  const operands = operandsOf(kind);
  return new Call(
    name,
    ...(takes === 'list' ? [operands] : operands),
    ...(argument ? [values[argument]] : []),
    ...(given.length > 0 ? [Object.fromEntries(given)] : []),
  );
}

/** A slider's reach for an option that starts at `start`: its own range, cut to what fits in the picture. */
export function spanOf({ unit, min, max, integer }: OptionInfo, start: unknown): Span {
  const typical = 2 * Math.max(...[start].flat().map((value) => Math.abs(Number(value))));
  const step = integer || unit === 'length' ? 1 : 0.01;
  const least = { length: 60, angle: 6.29, count: 12, ratio: 2, choice: 0 }[unit ?? 'ratio'];
  const reach = unit === 'angle' ? least : Math.max(least, typical);
  const low = min === undefined ? -reach : step === 1 ? Math.ceil(min) : min;
  return { min: low, max: Math.min(reach, max ?? reach), step };
}

/** Whether an option gets sliders. Those of a kind with sampled data must agree with that data. */
export const isAdjustable = (kind: FieldKind, { holds }: OptionInfo): boolean =>
  ['number', 'numbers', 'choice'].includes(holds) &&
  !Object.values(kind.options).some((option) => option.holds === 'texels');
