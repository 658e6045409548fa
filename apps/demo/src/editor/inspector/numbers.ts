import type { Slot } from '../graph/slots.ts';

export type Range = Pick<Slot, 'min' | 'max' | 'integer' | 'unit' | 'step' | 'default'>;

/** A number as it is shown: to a few digits, and never with an exponent for an ordinary one. */
export const formatNumber = (number: number) =>
  String(
    Number(Math.abs(number) < 1 ? number.toPrecision(3) : number.toFixed(Math.abs(number) < 100 ? 2 : 1)),
  );

/** Reads a number as people type it, with a comma for the point, a unit, or a typographic minus. */
export function parseNumber(text: string): number {
  const bare = text.replace(/\s|(px|deg|°|s)$/gi, '').replace(/^[−–]/, '-');
  if (/^[-+]?[1-9]\d{0,2}(,\d{3})+$/.test(bare))
    throw new Error(`The comma in “${text}” could mean two things. Leave it out, or type a point.`);
  const plain = bare.replace(',', '.');
  if (!/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?%?$/i.test(plain)) throw new Error(`“${text}” is not a number.`);
  return Number.parseFloat(plain) / (plain.endsWith('%') ? 100 : 1);
}

/** The next of 1, 2, 5, 10, 20 and so on. */
function roundUp(number: number): number {
  const power = 10 ** Math.floor(Math.log10(number));
  return power * ([1, 2, 5].find((step) => step * power >= number) ?? 10);
}

/** The widest range that a slider spans whole. */
const WIDEST = { length: 1000, angle: 720, count: 32, ratio: 32, choice: 0 };

/** Ends and a step for a slider. An option with no end, or a far one, gets room around its value and its default. */
export function sliderRange(
  { min = -Infinity, max = Infinity, integer, unit, step: given, default: typical }: Range,
  value: number,
) {
  const usual = unit === 'angle' ? 180 : unit === 'length' ? (min < 0 ? 200 : 50) : integer ? 10 : 1;
  const wanted = Math.max(
    usual,
    1.25 * Math.abs(value),
    unit === 'angle' ? 0 : 2 * Math.abs(Number(typical)) || 0,
  );
  const reach =
    unit === 'angle'
      ? Math.abs(value) <= 180
        ? 180
        : 360 * Math.ceil(Math.abs(value) / 360)
      : roundUp(wanted);
  const isClosed = max - min <= (unit ? WIDEST[unit] : 1e9);
  const [low, high] = isClosed ? [min, max] : [Math.max(min, -reach), Math.min(max, reach)];
  const step =
    given ?? (integer || unit === 'angle' ? 1 : 10 ** Math.floor(Math.log10((high - low || 1) / 50)));
  return { min: Math.floor(low / step + 1e-9) * step, max: high, step };
}
