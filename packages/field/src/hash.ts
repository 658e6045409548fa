/** A number that kernels keep as 32 bits. */
export type U32 = number;

/**
 * Mixes a key's bits, so that each depends on all of them. It is Chris Wellons's lowbias32, without the last shift,
 * which changes only the low half.
 */
export function stirBits(key: U32): U32 {
  const stirred: U32 = Math.imul(key ^ (key >>> 16), 0x7feb352d);
  return Math.imul(stirred ^ (stirred >>> 15), 0x846ca68b);
}
