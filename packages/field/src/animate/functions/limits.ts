import { clamp as clampKernel, fract as fractKernel } from '../../scalar.ts';
import type { Scalar } from '../../tree/options.ts';
import { builder, type NumericFunction } from '../builder.ts';
import { ofFold, ofKernel } from '../definition.ts';
import { fnProgress } from './timing.ts';

/**
 * The least.
 * @kernel
 */
export function fnMin(a: number, b: number): number {
  return Math.min(a, b);
}

/** The least. */
export const min = /* @__PURE__ */ builder<NumericFunction<[a: Scalar, b: Scalar, ...others: Scalar[]]>>(
  /* @__PURE__ */ ofFold('min', fnMin, 'The least.'),
);

/**
 * The greatest.
 * @kernel
 */
export function fnMax(a: number, b: number): number {
  return Math.max(a, b);
}

/** The greatest. */
export const max = /* @__PURE__ */ builder<NumericFunction<[a: Scalar, b: Scalar, ...others: Scalar[]]>>(
  /* @__PURE__ */ ofFold('max', fnMax, 'The greatest.'),
);

/**
 * The value, held from low to high. If they are the wrong way round, it is high.
 * @kernel
 */
export function fnClamp(value: number, low: number, high: number): number {
  return clampKernel(value, low, high);
}

/** The value, held from low to high. */
export const clamp = /* @__PURE__ */ builder<NumericFunction<[value: Scalar, low: Scalar, high: Scalar]>>(
  /* @__PURE__ */ ofKernel('clamp', ['value', 'low', 'high'], fnClamp, 'The value, held from low to high.'),
);

/**
 * The whole number at or below the value.
 * @kernel
 */
export function fnFloor(value: number): number {
  return Math.floor(value);
}

/** The whole number at or below the value. */
export const floor = /* @__PURE__ */ builder<NumericFunction<[value: Scalar]>>(
  /* @__PURE__ */ ofKernel('floor', ['value'], fnFloor, 'The whole number at or below the value.'),
);

/**
 * The whole number at or above the value.
 * @kernel
 */
export function fnCeil(value: number): number {
  return Math.ceil(value);
}

/** The whole number at or above the value. */
export const ceil = /* @__PURE__ */ builder<NumericFunction<[value: Scalar]>>(
  /* @__PURE__ */ ofKernel('ceil', ['value'], fnCeil, 'The whole number at or above the value.'),
);

/**
 * The nearest whole number. A half goes up.
 * @kernel
 */
export function fnRound(value: number): number {
  return Math.round(value);
}

/** The nearest whole number. A half goes up. */
export const round = /* @__PURE__ */ builder<NumericFunction<[value: Scalar]>>(
  /* @__PURE__ */ ofKernel('round', ['value'], fnRound, 'The nearest whole number. A half goes up.'),
);

/**
 * What the value has above its floor, from 0 to 1.
 * @kernel
 */
export function fnFract(value: number): number {
  return fractKernel(value);
}

/** What the value has above its floor, from 0 to 1. */
export const fract = /* @__PURE__ */ builder<NumericFunction<[value: Scalar]>>(
  /* @__PURE__ */ ofKernel('fract', ['value'], fnFract, 'What the value has above its floor, from 0 to 1.'),
);

/**
 * 0 below the edge, and 1 from there on.
 * @kernel
 */
export function fnStep(edge: number, value: number): number {
  return value < edge ? 0 : 1;
}

/** 0 below the edge, and 1 from there on. */
export const step = /* @__PURE__ */ builder<NumericFunction<[edge: Scalar, value: Scalar]>>(
  /* @__PURE__ */ ofKernel('step', ['edge', 'value'], fnStep, '0 below the edge, and 1 from there on.'),
);

/**
 * Eases from 0 at low to 1 at high. If they are equal, it is a step.
 * @kernel
 */
export function fnSmoothstep(low: number, high: number, value: number): number {
  const t = fnProgress(value, low, high);
  return t * t * (3 - 2 * t);
}

/** Eases from 0 at low to 1 at high. If they are equal, it is a step. */
export const smoothstep = /* @__PURE__ */ builder<
  NumericFunction<[low: Scalar, high: Scalar, value: Scalar]>
>(
  /* @__PURE__ */ ofKernel(
    'smoothstep',
    ['low', 'high', 'value'],
    fnSmoothstep,
    'Eases from 0 at low to 1 at high. If they are equal, it is a step.',
  ),
);
