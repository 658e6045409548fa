// How the site paints a field: steps of blue inside, steps of amber outside, and a line on the edge.
import { type ColorValue, type Field, round } from '@isofield/field';
import { type Layer, layer } from '@isofield/scene';

/** The width of a band, in the field's units. */
const BAND = 10;
const BANDS_INSIDE = 8;
const BANDS_OUTSIDE = 14;
const CLEAR = 'transparent';

function inside(band: number, isDark: boolean): ColorValue {
  const depth = 1 - 0.78 ** band;
  return `hsl(${208 + 12 * depth} 86% ${isDark ? 30 + 44 * depth : 83 - 50 * depth}%)`;
}

function outside(band: number, isDark: boolean): ColorValue {
  const strength = 0.8 ** band * (band % 2 === 0 ? 1 : 0.86);
  return isDark ? [1, 0.56, 0.26, 0.4 * strength] : [1, 0.62, 0.2, 0.56 * strength];
}

const inkOf = (isDark: boolean): ColorValue => (isDark ? '#f3f4f7' : '#1b2434');

/** The field's values on one side of its edge, or on both. */
export function bands(field: Field, isDark: boolean, only?: 'inside' | 'outside'): Layer {
  const colors = [
    ...Array.from({ length: BANDS_INSIDE }, (_, band) =>
      only === 'outside' ? CLEAR : inside(band, isDark),
    ).reverse(),
    ...Array.from({ length: BANDS_OUTSIDE }, (_, band) =>
      only === 'inside' ? CLEAR : outside(band, isDark),
    ),
  ];
  // Paint stays inside a field, so grow this one to its last band. Each colour is given at both ends of its own.
  return layer(round(field, BANDS_OUTSIDE * BAND), {
    fill: {
      type: 'ramp',
      from: -colors.length * BAND,
      to: 0,
      colors: colors.flatMap((color) => [color, color]),
      stops: colors.flatMap((_, band) => [band / colors.length, (band + 1) / colors.length]),
    },
  });
}

/** A line on the edge, so many CSS pixels wide. A width in the field's units would swell inside a blend. */
export const isoline = (field: Field, color: ColorValue, width: number, opacity = 1): Layer =>
  layer(field, { fill: CLEAR, stroke: { color, width: width * devicePixelRatio, units: 'pixels' }, opacity });

export const edge = (field: Field, isDark: boolean): Layer => isoline(field, inkOf(isDark), 1.75);

/** A faint edge, for a shape that went into the result. */
export const ghost = (field: Field, isDark: boolean): Layer => isoline(field, inkOf(isDark), 1, 0.45);

/** The bands and the edge, over the ghosts of the operands. */
export const banded = (field: Field, isDark: boolean, operands: readonly Field[] = []): Layer[] => [
  bands(field, isDark),
  ...operands.map((operand) => ghost(operand, isDark)),
  edge(field, isDark),
];
