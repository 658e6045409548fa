import { box, type Field, ring, round, symmetry } from '@isofield/field';
import { banded } from '../figures/bands.ts';
import type { Lesson } from './lesson.ts';

const [WIDTH, HEIGHT] = [180, 100];
const SHARP = box({ size: [WIDTH, HEIGHT] });

export const rounding: Lesson = {
  label: 'A box with round corners, and the sharp box that it came from',
  choices: ['grow', 'keep the size'],
  slider: { name: 'r', min: 0, max: HEIGHT / 2, step: 1, start: 30 },
  draw({ choice, amount: r }, isDark) {
    const core = choice === 'grow' ? SHARP : box({ size: [WIDTH - 2 * r, HEIGHT - 2 * r] });
    return banded(round(core, r), isDark, choice === 'grow' ? [SHARP] : [SHARP, core]);
  },
  explain: ({ choice, amount: r }) => ({
    sum: choice === 'grow' ? `sdBox(p, halfSize) − ${r}` : `sdBox(p, halfSize − ${r}) − ${r}`,
  }),
};

/** The box's formula with a half size that may be negative, which `box` refuses: one corner, mirrored twice. */
function unclamped(r: number): Field {
  const far = 1000;
  const corner = box({ center: [WIDTH / 2 - r - far, HEIGHT / 2 - r - far], size: 2 * far });
  return symmetry(round(corner, r), { axis: 'both' });
}

export const clamping: Lesson = {
  label: 'A box whose corner radius is too large: a pointed lens without a clamp, and a pill with one',
  choices: ['not clamped', 'clamped'],
  slider: { name: 'r', min: 0, max: 200, step: 1, start: 110 },
  draw: ({ choice, amount: r }, isDark) =>
    banded(choice === 'clamped' ? box({ size: [WIDTH, HEIGHT], cornerRadius: r }) : unclamped(r), isDark, [
      SHARP,
    ]),
  explain: ({ choice, amount: r }) => ({
    sum:
      choice === 'clamped'
        ? `r = min(${r}, ${WIDTH / 2}, ${HEIGHT / 2}) = ${Math.min(r, HEIGHT / 2)}`
        : `halfSize − r = (${WIDTH / 2 - r}, ${HEIGHT / 2 - r})`.replaceAll('-', '−'),
  }),
};

const FRAME = box({ size: [220, 130], cornerRadius: 40 });
const THIN = 5;

export const rings: Lesson = {
  label: 'A band around the edge of a round box, or two thin bands',
  choices: ['ring', 'double ring'],
  slider: { name: 'r', min: 1, max: 36, step: 1, start: 18 },
  draw({ choice, amount: r }, isDark) {
    const band = ring(FRAME, r);
    return banded(choice === 'ring' ? band : ring(band, THIN), isDark, [FRAME]);
  },
  explain: ({ choice, amount: r }) => ({
    sum: choice === 'ring' ? `abs(d) − ${r}` : `abs(abs(d) − ${r}) − ${THIN}`,
  }),
};
