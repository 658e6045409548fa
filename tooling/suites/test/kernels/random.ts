export interface Random {
  (low?: number, high?: number): number;
  pick<T>(list: readonly T[]): T;
}

/** A seeded generator: Marsaglia's 32-bit xorshift. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = (low = 0, high = 1) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return low + ((state >>> 0) / 2 ** 32) * (high - low);
  };
  return Object.assign(next, { pick: <T>(list: readonly T[]) => list[Math.floor(next(0, list.length))] });
}
