import { clamp } from '../../scalar.ts';
import type { Scalar } from '../../tree/options.ts';
import { builder, type NumericFunction } from '../builder.ts';
import { ofKernel } from '../definition.ts';
import { fnDivide, fnMod } from './arithmetic.ts';

/**
 * Goes evenly from 0 at start to 1 at end, and stays there.
 * @kernel
 */
export function fnProgress(value: number, start: number, end: number): number {
  if (start === end) return value < start ? 0 : 1;
  return clamp(fnDivide(value - start, end - start), 0, 1);
}

/** Goes evenly from 0 at start to 1 at end, and stays there. */
export const progress = /* @__PURE__ */ builder<NumericFunction<[value: Scalar, start: Scalar, end: Scalar]>>(
  /* @__PURE__ */ ofKernel(
    'progress',
    ['value', 'start', 'end'],
    fnProgress,
    'Goes evenly from 0 at start to 1 at end, and stays there.',
  ),
);

/**
 * Goes evenly from 0 to 1 in each period, and jumps back.
 * @kernel
 */
export function fnLoop(value: number, period: number): number {
  return fnDivide(fnMod(value, period), period);
}

/** Goes evenly from 0 to 1 in each period, and jumps back. */
export const loop = /* @__PURE__ */ builder<NumericFunction<[value: Scalar, period: Scalar]>>(
  /* @__PURE__ */ ofKernel(
    'loop',
    ['value', 'period'],
    fnLoop,
    'Goes evenly from 0 to 1 in each period, and jumps back.',
  ),
);

/**
 * Goes evenly from 0 to 1 and back in each period.
 * @kernel
 */
export function fnPingPong(value: number, period: number): number {
  return 2 * Math.min(fnLoop(value, period), 1 - fnLoop(value, period));
}

/** Goes evenly from 0 to 1 and back in each period. */
export const pingPong = /* @__PURE__ */ builder<NumericFunction<[value: Scalar, period: Scalar]>>(
  /* @__PURE__ */ ofKernel(
    'pingPong',
    ['value', 'period'],
    fnPingPong,
    'Goes evenly from 0 to 1 and back in each period.',
  ),
);

/**
 * Swings smoothly from 0 to 1 and back in each period.
 * @kernel
 */
export function fnOscillate(value: number, period: number): number {
  return Math.sin(Math.PI * fnLoop(value, period)) ** 2;
}

/** Swings smoothly from 0 to 1 and back in each period. */
export const oscillate = /* @__PURE__ */ builder<NumericFunction<[value: Scalar, period: Scalar]>>(
  /* @__PURE__ */ ofKernel(
    'oscillate',
    ['value', 'period'],
    fnOscillate,
    'Swings smoothly from 0 to 1 and back in each period.',
  ),
);
