// Robert Penner's curves. Each is 0 up to t = 0, and 1 from t = 1.
import { clamp } from '../../scalar.ts';
import type { Scalar } from '../../tree/options.ts';
import { builder, type NumericFunction } from '../builder.ts';
import { ofKernel } from '../definition.ts';

type Easing = NumericFunction<[t: Scalar]>;

/** Takes a cubic a tenth past its end. */
const OVERSHOOT = 1.70158;

/**
 * Starts slowly, by a cube.
 * @kernel
 */
export function fnEaseIn(t: number): number {
  return clamp(t, 0, 1) ** 3;
}

/** Starts slowly. */
export const easeIn = /* @__PURE__ */ builder<Easing>(
  /* @__PURE__ */ ofKernel('easeIn', ['t'], fnEaseIn, 'Starts slowly.'),
);

/**
 * Ends slowly: one less the cube of what is left.
 * @kernel
 */
export function fnEaseOut(t: number): number {
  const done = clamp(t, 0, 1);
  return done * (3 - done * (3 - done));
}

/** Ends slowly. */
export const easeOut = /* @__PURE__ */ builder<Easing>(
  /* @__PURE__ */ ofKernel('easeOut', ['t'], fnEaseOut, 'Ends slowly.'),
);

/**
 * Starts and ends slowly: a cube for each half.
 * @kernel
 */
export function fnEaseInOut(t: number): number {
  return t < 0.5 ? 4 * fnEaseIn(t) : 1 - 4 * fnEaseIn(1 - t);
}

/** Starts and ends slowly. */
export const easeInOut = /* @__PURE__ */ builder<Easing>(
  /* @__PURE__ */ ofKernel('easeInOut', ['t'], fnEaseInOut, 'Starts and ends slowly.'),
);

/**
 * Draws back by a tenth before it starts.
 * @kernel
 */
export function fnEaseInBack(t: number): number {
  const done = clamp(t, 0, 1);
  return done * done * (done - OVERSHOOT * (1 - done));
}

/** Draws back by a tenth before it starts. */
export const easeInBack = /* @__PURE__ */ builder<Easing>(
  /* @__PURE__ */ ofKernel('easeInBack', ['t'], fnEaseInBack, 'Draws back by a tenth before it starts.'),
);

/**
 * Overshoots by a tenth, and settles.
 * @kernel
 */
export function fnEaseOutBack(t: number): number {
  return 1 - fnEaseInBack(1 - t);
}

/** Overshoots by a tenth, and settles. */
export const easeOutBack = /* @__PURE__ */ builder<Easing>(
  /* @__PURE__ */ ofKernel('easeOutBack', ['t'], fnEaseOutBack, 'Overshoots by a tenth, and settles.'),
);

/**
 * A spring whose swing halves ten times, lowered so that it ends at rest.
 * @kernel
 */
export function fnEaseOutElastic(t: number): number {
  const done = clamp(t, 0, 1);
  const swing = (2 ** (10 - 10 * done) - 1) / 1023;
  return 1 - swing * Math.cos((2 * Math.PI * done) / 0.3);
}

/** Springs past the end, and rings down. */
export const easeOutElastic = /* @__PURE__ */ builder<Easing>(
  /* @__PURE__ */ ofKernel(
    'easeOutElastic',
    ['t'],
    fnEaseOutElastic,
    'Springs past the end, and rings down.',
  ),
);

/**
 * A fall that takes one unit of the clock, and three bounces, each half as long as the one before.
 * @kernel
 */
export function fnEaseOutBounce(t: number): number {
  const clock = 2.75 * clamp(t, 0, 1);
  if (clock < 1) return clock ** 2;
  if (clock < 2) return (clock - 1.5) ** 2 + 0.75;
  return clock < 2.5 ? (clock - 2.25) ** 2 + 0.9375 : (clock - 2.625) ** 2 + 0.984375;
}

/** Drops to the end, and bounces three times. */
export const easeOutBounce = /* @__PURE__ */ builder<Easing>(
  /* @__PURE__ */ ofKernel(
    'easeOutBounce',
    ['t'],
    fnEaseOutBounce,
    'Drops to the end, and bounces three times.',
  ),
);
