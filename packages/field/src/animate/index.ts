// Values that follow parameters and the time. Each stands wherever a `param` does.
export type { NumericFunction } from './builder.ts';
export { currentValue } from './current-value.ts';
export {
  abs,
  add,
  divide,
  exp,
  log,
  mod,
  multiply,
  negate,
  pow,
  sign,
  sqrt,
  subtract,
} from './functions/arithmetic.ts';
export {
  easeIn,
  easeInBack,
  easeInOut,
  easeOut,
  easeOutBack,
  easeOutBounce,
  easeOutElastic,
} from './functions/easing.ts';
export { ceil, clamp, floor, fract, max, min, round, smoothstep, step } from './functions/limits.ts';
export {
  type Key,
  type KeyframesFunction,
  keyframes,
  type MixFunction,
  mix,
  smoothKeyframes,
} from './functions/mixing.ts';
export { length, polar, xOf, yOf } from './functions/points.ts';
export { loop, oscillate, pingPong, progress } from './functions/timing.ts';
export { atan2, cos, sin, tan } from './functions/trigonometry.ts';
export { time } from './time.ts';
