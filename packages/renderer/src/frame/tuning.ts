/** How a frame is cut into tiles. Tests and benchmarks change it; users never need to. */
export interface Tuning {
  /** Sides in pixels, coarse to fine, each a power of two. With none, nothing is pruned. By default, chosen to suit. */
  readonly tileSizes?: readonly number[];
  /** Binning starts at the finest level whose tiles times the program's leaves are no more than this. */
  readonly firstLevelTests: number;
  /** A program of at most this many leaves skips binning, and is pruned straight into the finest tiles. */
  readonly unbinnedLeaves: number;
  /** The most entries that one level's lists may take. */
  readonly maxCapacity: number;
  /** The most threads in one dispatch of binning. Each then takes several tasks. */
  readonly maxThreads: number;
}

export const DEFAULT_TUNING: Tuning = {
  firstLevelTests: 2_500_000,
  unbinnedLeaves: 32,
  maxCapacity: Infinity,
  maxThreads: 262_144,
};
