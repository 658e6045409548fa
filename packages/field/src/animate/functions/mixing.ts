import { type Argument, varies } from '../../graph/argument.ts';
import { derive, holdWithin } from '../../graph/derive.ts';
import { CHANNEL, type Color } from '../../tree/color.ts';
import type { Expression } from '../../tree/computed.ts';
import type { Point, Scalar } from '../../tree/options.ts';
import { builder } from '../builder.ts';
import { ANY, NUMBER, onEachAxis } from '../definition.ts';
import { fnClamp, fnSmoothstep } from './limits.ts';
import { fnProgress } from './timing.ts';

type Numbers = readonly Argument[];

/**
 * Goes in a straight line from `a` at t = 0 to `b` at t = 1, and meets both exactly however far apart they are.
 * @kernel
 */
export function fnMix(a: number, b: number, t: number): number {
  return t < 0.5 ? a + (b - a) * t : b - (b - a) * (1 - t);
}

/**
 * How much of a mix of two colours comes from the second. Each counts by its alpha, so a clear one lends no tint.
 * @kernel
 */
export function fnColorShare(firstAlpha: number, secondAlpha: number, t: number): number {
  const first = Math.abs(firstAlpha * (1 - t));
  const second = Math.abs(secondAlpha * t);
  return first + second > 0 ? second / (first + second) : t;
}

export function mixNumbers(a: Numbers, b: Numbers, t: Argument): Argument[] {
  if (a.length < 4) return onEachAxis(fnMix, a, b, [t]);
  const done = varies(t) ? holdWithin(CHANNEL, t) : derive([t, 0, 1], fnClamp);
  // Two opaque colours are the common case, and worth a short cut at every pixel.
  if (varies(t) && a[3] === 1 && b[3] === 1)
    return [...onEachAxis(fnMix, a.slice(0, 3), b.slice(0, 3), [done]), 1];
  const share = derive([a[3], b[3], done], fnColorShare);
  return a.map((channel, at) => derive([channel, b[at], at < 3 ? share : done], fnMix));
}

/** The type of {@link mix}. */
export interface MixFunction {
  /** Of numbers. */
  (a: Scalar, b: Scalar, t: Scalar): Expression<'number'>;
  /** Of points. A number stands for both axes. */
  (a: Scalar | Point, b: Scalar | Point, t: Scalar): Expression<'point'>;
  /** Of colours, which mix premultiplied. */
  (a: Color, b: Color, t: Scalar): Expression<'color'>;
}

/** Goes from a at t = 0 to b at t = 1. Numbers and points carry on past the ends; colours stop there. */
export const mix = /* @__PURE__ */ builder<MixFunction>({
  name: 'mix',
  help: 'Goes from a at t = 0 to b at t = 1. Numbers and points carry on past the ends; colours stop there.',
  operands: [
    { name: 'a', accepts: ANY },
    { name: 'b', accepts: ANY },
    { name: 't', accepts: NUMBER },
  ],
  lower: (a, b, [t]) => mixNumbers(a, b, t),
});

/** A value to pass through, and when. */
export type Key<Value> = readonly [moment: Scalar, value: Value];

/** The type of {@link keyframes} and {@link smoothKeyframes}. */
export interface KeyframesFunction {
  /** Of numbers. */
  (moment: Scalar, ...keys: Key<Scalar>[]): Expression<'number'>;
  /** Of points. A number stands for both axes. */
  (moment: Scalar, ...keys: Key<Scalar | Point>[]): Expression<'point'>;
  /** Of colours, which mix premultiplied. */
  (moment: Scalar, ...keys: Key<Color>[]): Expression<'color'>;
}

/** Each key is mixed over all that came before it, by the share of the way to it that has been gone. */
function throughKeys(
  name: string,
  help: string,
  share: (moment: Argument, from: Argument, to: Argument) => Argument,
): KeyframesFunction {
  const key = { name: 'key', accepts: ANY, isKey: true };
  return builder({
    name,
    help,
    operands: [{ name: 'moment', accepts: NUMBER }, key],
    repeats: true,
    lower([moment], ...keys) {
      let value = [...keys[1]];
      for (let at = 2; at < keys.length; at += 2)
        value = mixNumbers(value, keys[at + 1], share(moment, keys[at - 2][0], keys[at][0]));
      return value;
    },
  });
}

/**
 * Goes in straight lines through keys, and holds the first and the last.
 * @example keyframes(time, [0, 'red'], [1, 'gold'], [3, 'teal'])
 */
export const keyframes = /* @__PURE__ */ throughKeys(
  'keyframes',
  'Goes in straight lines through keys, and holds the first and the last.',
  (moment, from, to) => derive([moment, from, to], fnProgress),
);

/** Like {@link keyframes}, and comes to rest at each key. */
export const smoothKeyframes = /* @__PURE__ */ throughKeys(
  'smoothKeyframes',
  'Like keyframes, and comes to rest at each key.',
  (moment, from, to) => derive([from, to, moment], fnSmoothstep),
);
