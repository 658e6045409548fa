// The CSS properties that bear on a drawing. A reader gives undefined for text that it cannot read.
import type { ColorValue } from '@isofield/field';
import { clamp } from '@isofield/field/internal/geometry';
import type { BlendMode } from '@isofield/scene';
import { BLEND_MODES, isCssColor } from '@isofield/scene/internal/drawings';
import { readFilters } from './filters.ts';
import { readOrigin, readTransform, type Transform } from './transforms.ts';
import { type Length, readColor, readLength, readLengths, readRatio } from './values.ts';

/** A fill or a stroke. */
export interface Paint {
  /** The reference to a gradient or a pattern, for which `color` is the fallback. */
  readonly server?: string;
  /** A colour, or `none`, `currentcolor`, `context-fill` or `context-stroke`. */
  readonly color: string;
}

interface Property<Value> {
  readonly initial: Value;
  read(text: string): Value | undefined;
}

const property = <Value>(
  read: (text: string) => Value | undefined,
  initial: NoInfer<Value>,
): Property<Value> => ({
  initial,
  read,
});

/** The first is the initial one. */
const oneOf = <const Word extends string>(...words: Word[]) =>
  property((text) => words.find((word) => word === text.toLowerCase()), words[0]);

const anyWord = (initial: string) => property((text) => text.toLowerCase(), initial);

const URL_AND_REST = /^url\(\s*(?:"([^"]*)"|'([^']*)'|([^\s"')]+))\s*\)\s*(.*)$/is;

function readPaint(text: string): Paint | undefined {
  const [, double, single, bare, rest = text] = URL_AND_REST.exec(text) ?? [];
  const word = rest.toLowerCase() || 'none';
  const color = ['none', 'context-fill', 'context-stroke'].includes(word) ? word : readColor(word);
  return color === undefined ? undefined : { server: double ?? single ?? bare, color };
}

/** `none` is the empty string. */
function readReference(text: string): string | undefined {
  if (text === 'none') return '';
  const [, double, single, bare] = URL_AND_REST.exec(text) ?? [];
  return double ?? single ?? bare;
}

function readBackground(text: string): string | undefined {
  if (text === 'none') return '';
  return isCssColor(text) ? text : undefined;
}

function readShare(text: string): number | undefined {
  const ratio = readRatio(text);
  return ratio && clamp(ratio, 0, 1);
}

function readDashes(text: string): Length[] | undefined {
  const lengths = text === 'none' ? [] : readLengths(text);
  return lengths?.some(({ value }) => value < 0) ? undefined : lengths;
}

function readWidth(text: string): Length | undefined {
  const length = readLength(text);
  return length && length.value >= 0 ? length : undefined;
}

export function readBlendMode(text: string): BlendMode | undefined {
  const name = text.toLowerCase();
  return name === 'plus-lighter' ? 'add' : BLEND_MODES.find((mode) => mode === name);
}

const WEIGHTS = new Map(Object.entries({ normal: 400, bold: 700, bolder: 700, lighter: 100 }));

const readWeight = (text: string) => WEIGHTS.get(text.toLowerCase()) ?? readRatio(text);

const readSpacing = (text: string) => readLength(text === 'normal' ? '0' : text);

const PAINT_STEPS = ['fill', 'stroke', 'markers'] as const;

function readPaintOrder(text: string): readonly (typeof PAINT_STEPS)[number][] | undefined {
  const first =
    text === 'normal' ? [] : text.split(/\s+/).map((word) => PAINT_STEPS.find((step) => step === word));
  return first.every((step) => step !== undefined) ? [...new Set([...first, ...PAINT_STEPS])] : undefined;
}

const px = (value: number): Length => ({ value, unit: 'px' });
const share = property(readShare, 1);
const reference = property(readReference, '');
const rule = oneOf('nonzero', 'evenodd');

const INHERITED = {
  color: property<ColorValue>(readColor, 'black'),
  fill: property(readPaint, { color: 'black' }),
  'fill-opacity': share,
  'fill-rule': rule,
  stroke: property(readPaint, { color: 'none' }),
  'stroke-opacity': share,
  'stroke-width': property(readWidth, px(1)),
  'stroke-linecap': oneOf('butt', 'round', 'square'),
  'stroke-linejoin': oneOf('miter', 'round', 'bevel'),
  'stroke-miterlimit': property(readRatio, 4),
  'stroke-dasharray': property(readDashes, []),
  'stroke-dashoffset': property(readLength, px(0)),
  'paint-order': property(readPaintOrder, PAINT_STEPS),
  'marker-start': reference,
  'marker-mid': reference,
  'marker-end': reference,
  'clip-rule': rule,
  'color-interpolation': oneOf('srgb', 'auto', 'linearrgb'),
  'color-interpolation-filters': oneOf('linearrgb', 'srgb', 'auto'),
  'image-rendering': anyWord('auto'),
  'font-family': property((text) => text, ''),
  'font-weight': property(readWeight, 400),
  'font-style': anyWord('normal'),
  'text-anchor': oneOf('start', 'middle', 'end'),
  'dominant-baseline': anyWord('auto'),
  'letter-spacing': property(readSpacing, px(0)),
  'word-spacing': property(readSpacing, px(0)),
  'white-space': anyWord(''),
  visibility: oneOf('visible', 'hidden', 'collapse'),
};

const NOT_INHERITED = {
  display: anyWord('inline'),
  opacity: share,
  overflow: anyWord(''),
  isolation: oneOf('auto', 'isolate'),
  'mix-blend-mode': property(readBlendMode, 'normal'),
  'vector-effect': oneOf('none', 'non-scaling-stroke'),
  'clip-path': reference,
  mask: reference,
  'mask-type': oneOf('luminance', 'alpha'),
  filter: property(readFilters, []),
  'flood-color': property(readColor, 'black'),
  'flood-opacity': share,
  'stop-color': property(readColor, 'black'),
  'stop-opacity': share,
  'background-color': property(readBackground, ''),
  transform: property<Transform | null>(readTransform, null),
  'transform-origin': property(readOrigin, [px(0), px(0)]),
  'transform-box': oneOf('view-box', 'fill-box', 'content-box'),
};

type Values<Table> = {
  readonly [Name in keyof Table]: Table[Name] extends Property<infer Value> ? Value : never;
};

/** An element's value for every property. */
export interface Style extends Values<typeof INHERITED>, Values<typeof NOT_INHERITED> {
  readonly fontSize: number;
  readonly variables?: Variables;
}

/** The custom properties that an element sets, and those of its ancestors. */
export interface Variables {
  readonly own: ReadonlyMap<string, string>;
  readonly outer?: Variables;
}

export const PROPERTIES = new Map<string, Property<unknown>>(
  Object.entries({ ...INHERITED, ...NOT_INHERITED }),
);

export const isInherited = (name: string) => name in INHERITED;

/** Properties that change a drawing but are not read, and what to say of each. */
export const LEFT_OUT = new Map([
  ...['animation', 'animation-name'].map((name) => [name, 'animation is left out'] as const),
  ...['translate', 'rotate', 'scale', 'offset-path', 'mask-image', 'backdrop-filter'].map(
    (name) => [name, `the property ${name} is left out`] as const,
  ),
]);

const initialValues = <Table extends Record<string, Property<unknown>>>(table: Table) =>
  Object.fromEntries(Object.entries(table).map(([name, { initial }]) => [name, initial])) as Values<Table>;

const RESET = initialValues(NOT_INHERITED);

export const INITIAL_STYLE: Style = {
  ...initialValues(INHERITED),
  ...RESET,
  fontSize: 16,
  variables: undefined,
};

/** The style of a child that sets nothing itself. */
export const inherit = (parent: Style): Style => Object.assign({ ...parent }, RESET);
