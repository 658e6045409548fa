/** Two numbers, such as a point. */
export type Vec2 = [number, number];
/** Three numbers, such as an opaque colour. */
export type Vec3 = [number, number, number];
/** Four numbers, such as a colour with alpha. */
export type Vec4 = [number, number, number, number];

/** The value of the empty field. Its square still fits an f32. */
export const FAR = 1e18;

/** Keeps a divisor off zero. Far below any length that an f32 can square. */
export const TINY = 1e-30;

/** The length of (x, y). Far quicker than `Math.hypot` in V8, and the same to the compiler. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/**
 * Holds a value between two limits.
 * @kernel
 */
export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/**
 * Goes in a straight line from `a` at t = 0 to `b` at t = 1.
 * @kernel
 */
export function mix(a: number, b: number, t: number): number {
  return a + (b - a) * t;
}

/**
 * What a value has above its floor: from 0 to 1, for negative values too.
 * @kernel
 */
export function fract(value: number): number {
  return value - Math.floor(value);
}

/**
 * Eases from 0 at `low` to 1 at `high`.
 * @kernel
 */
export function smoothstep(low: number, high: number, value: number): number {
  const t = clamp((value - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}
