import { stirBits, type U32 } from '../../../hash.ts';

/**
 * 32 random bits for three whole numbers, the same on every back end.
 * @kernel
 */
export function cellBits(column: number, row: number, seed: number): U32 {
  // A sum, since an exclusive or gives many cells the key of the one opposite. The last term keeps the origin off 0.
  const key: U32 =
    Math.imul(column, 0x27d4eb2f) + Math.imul(row, 0x165667b1) + Math.imul(seed, 0x61c88647) + 0x3c6ef372;
  const bits: U32 = stirBits(key);
  return bits ^ (bits >>> 16);
}

/**
 * A random number from 0 to below 1, which is the same all over each unit square.
 * @kernel
 * @vector p x y
 */
export function noiseWhite(x: number, y: number, seed: number): number {
  return (cellBits(Math.floor(x), Math.floor(y), Math.floor(seed)) >>> 8) / 2 ** 24;
}
