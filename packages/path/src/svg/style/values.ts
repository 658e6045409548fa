// Each reader gives undefined for text that it cannot read.
import { isCssColor } from '@isofield/scene/internal/drawings';

export type Size = readonly [width: number, height: number];

/** Units are `px`, `%` and `em`. All others are turned into those. */
export interface Length {
  readonly value: number;
  readonly unit: 'px' | '%' | 'em';
}

/** A number and the unit that was written after it. */
export interface Quantity {
  readonly value: number;
  readonly unit: string;
}

export const MM_PER_PIXEL = 25.4 / 96;

const UNITS = new Map<string, Length>([
  ...Object.entries({ '': 1, px: 1, in: 96, pt: 96 / 72, pc: 16, rem: 16 }).map(
    ([name, value]): [string, Length] => [name, { value, unit: 'px' }],
  ),
  ['mm', { value: 1 / MM_PER_PIXEL, unit: 'px' }],
  ['cm', { value: 10 / MM_PER_PIXEL, unit: 'px' }],
  ['q', { value: 0.25 / MM_PER_PIXEL, unit: 'px' }],
  ['em', { value: 1, unit: 'em' }],
  ['ex', { value: 0.5, unit: 'em' }],
  ['%', { value: 1, unit: '%' }],
]);

const DEGREE = Math.PI / 180;
const RADIANS = new Map(
  Object.entries({ '': DEGREE, deg: DEGREE, grad: 0.9 * DEGREE, rad: 1, turn: 2 * Math.PI }),
);

/** As in path data, a sign or a second point starts the next number. */
const QUANTITY = /([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)([a-z]+|%)?[\s,]*/giy;

export function readQuantities(text: string): Quantity[] | undefined {
  const trimmed = text.trim();
  const quantities: Quantity[] = [];
  let length = 0;
  for (const [found, digits, unit = ''] of trimmed.matchAll(QUANTITY)) {
    quantities.push({ value: Number(digits), unit: unit.toLowerCase() });
    length += found.length;
  }
  return length === trimmed.length && quantities.every(({ value }) => Number.isFinite(value))
    ? quantities
    : undefined;
}

/** All of a list, or nothing if one item is missing. */
export function allOf<Item>(items: (Item | undefined)[] | undefined): Item[] | undefined {
  return items?.includes(undefined) ? undefined : (items as Item[] | undefined);
}

const onlyOf = <Item>(items: Item[] | undefined) => (items?.length === 1 ? items[0] : undefined);

export function toLength({ value, unit }: Quantity): Length | undefined {
  const one = UNITS.get(unit);
  return one && { value: value * one.value, unit: one.unit };
}

export function toRadians({ value, unit }: Quantity): number | undefined {
  const one = RADIANS.get(unit);
  return one && value * one;
}

/** A number, or a percentage as one. */
export function toRatio({ value, unit }: Quantity): number | undefined {
  if (unit === '%') return value / 100;
  return unit ? undefined : value;
}

export const readLengths = (text: string) => allOf(readQuantities(text)?.map(toLength));
export const readLength = (text: string) => onlyOf(readLengths(text));
export const readAngle = (text: string) => onlyOf(readQuantities(text)?.map(toRadians));
export const readRatio = (text: string) => onlyOf(readQuantities(text)?.map(toRatio));
export const readNumbers = (text: string) =>
  allOf(readQuantities(text)?.map(({ value, unit }) => (unit ? undefined : value)));

const FONT_SIZES = new Map([
  ...['xx-small', 'x-small', 'small', 'medium', 'large', 'x-large', 'xx-large'].map(
    (name, at) => [name, `${[9, 10, 13, 16, 18, 24, 32][at]}px`] as const,
  ),
  ['smaller', '83.3%'],
  ['larger', '120%'],
]);

export const readFontSize = (text: string) => readLength(FONT_SIZES.get(text) ?? text);

export function readColor(text: string): string | undefined {
  // A print colour follows its sRGB fallback.
  const color = text
    .split(/icc-color|device-cmyk/)[0]
    .trim()
    .toLowerCase();
  return color === 'currentcolor' || isCssColor(color) ? color : undefined;
}

/** Which side of a viewport a percentage is of. */
export type Axis = 'x' | 'y' | 'diagonal';

/** What turns lengths into user units. */
export interface Scale {
  readonly viewport: Size;
  readonly fontSize: number;
}

export function measure({ value, unit }: Length, axis: Axis, { viewport, fontSize }: Scale): number {
  if (unit !== '%') return unit === 'em' ? value * fontSize : value;
  const [width, height] = viewport;
  return (value / 100) * { x: width, y: height, diagonal: Math.hypot(width, height) / Math.SQRT2 }[axis];
}
