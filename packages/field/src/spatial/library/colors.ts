// Ways to turn a number into a colour.
import { builder } from '../../animate/builder.ts';
import { NUMBER } from '../../animate/definition.ts';
import { fnAdd, fnMultiply } from '../../animate/functions/arithmetic.ts';
import { mixNumbers } from '../../animate/functions/mixing.ts';
import { fnProgress } from '../../animate/functions/timing.ts';
import type { Argument } from '../../graph/argument.ts';
import { derive } from '../../graph/derive.ts';
import type { Color } from '../../tree/color.ts';
import type { Expression } from '../../tree/computed.ts';
import type { Scalar } from '../../tree/options.ts';
import { declare } from './declare.ts';
import { paletteChannel } from './kernels/palette.ts';

/** What {@link cosinePalette} takes. */
export interface CosinePaletteOptions {
  /** The least of each channel. Default black. */
  readonly low?: Color;
  /** The most of each channel. Default white. */
  readonly high?: Color;
  /** How many times it goes round as the value goes from 0 to 1. Default 1. */
  readonly frequency?: Scalar;
  /** Where it starts, in turns. Default 0. */
  readonly phase?: Scalar;
  /** How far green is ahead of red, and blue of green, in turns. A third makes a rainbow. Default 0.1. */
  readonly spread?: Scalar;
}

/**
 * An endless run of colours that go together: each channel is a cosine of the value. After Inigo Quilez.
 * @example layer(card, { fill: cosinePalette(fractalNoise({ size: 80 })) })
 */
export const cosinePalette: (value: Scalar, options?: CosinePaletteOptions) => Expression<'color'> =
  /* @__PURE__ */ declare({
    name: 'cosinePalette',
    group: 'color',
    help: 'An endless run of colours that go together: each channel is a cosine of the value.',
    gives: 'color',
    operands: {
      value: { help: 'Picks the colour.' },
      low: { accepts: ['color'], default: 'black', help: 'The least of each channel.' },
      high: { accepts: ['color'], default: 'white', help: 'The most of each channel.' },
      frequency: { default: 1, unit: 'ratio', help: 'How many times it goes round from a value of 0 to 1.' },
      phase: { default: 0, unit: 'ratio', help: 'Where it starts, in turns.' },
      spread: {
        default: 0.1,
        min: -1,
        max: 1,
        unit: 'ratio',
        help: 'How far each channel is ahead of the last, in turns. A third makes a rainbow.',
      },
    },
    lower({ value, low, high, frequency, phase, spread }) {
      const turns = derive([derive([...value, ...frequency], fnMultiply), ...phase], fnAdd);
      // Alpha goes with green, which is the brightest.
      return [0, 1, 2, 1].map((lead, channel) => {
        const [least, most] = [low[channel], high[channel]];
        const own = derive([turns, derive([lead, ...spread], fnMultiply)], fnAdd);
        return least === most ? least : derive([own, least, most], paletteChannel);
      });
    },
  });

/**
 * Goes evenly through colours as a value goes from 0 to 1, and holds the first and the last. To place them unevenly,
 * use `keyframes`.
 * @example colorRamp(fractalNoise(), 'navy', 'teal', 'gold', 'white')
 */
export const colorRamp = /* @__PURE__ */ builder<
  (value: Scalar, first: Color, ...others: Color[]) => Expression<'color'>
>({
  name: 'colorRamp',
  group: 'color',
  help: 'Goes evenly through colours as a value goes from 0 to 1. To place them unevenly, use keyframes.',
  operands: [
    { name: 'value', accepts: NUMBER, help: 'Picks the colour, from 0 to 1.' },
    { name: 'color', accepts: ['color'], help: 'Each colour in turn.' },
  ],
  repeats: true,
  gives: 'color',
  lower: ([value], first, ...others) =>
    others.reduce<Argument[]>(
      (sum, next, at) =>
        mixNumbers(sum, next, derive([value, at / others.length, (at + 1) / others.length], fnProgress)),
      [...first],
    ),
});
