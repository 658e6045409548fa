/** The lengths that tracing works to. */
export interface Precision {
  readonly tolerance: number;
  /** About how much a value is off by rounding. */
  readonly noise: number;
  /** A sliver or a gap that is no deeper than this is two edges that touch. */
  readonly hair: number;
  /** The most that the curve strays from the chord between two samples. */
  readonly sag: number;
  /** Cells are split until they are no larger than this. */
  readonly leastCell: number;
}

/** The least tolerance, as a share of the largest coordinate. Below it, rounding would pass for slivers. */
export const LEAST_SHARE = 1e-12;

/** The share of the tolerance that sampling uses up. Lines and arcs are fitted with the rest. */
export const SAMPLING_SHARE = 1 / 6;

/** `magnitude` is the largest coordinate in play. */
export function precisionFor(tolerance: number, magnitude: number): Precision {
  return {
    tolerance,
    noise: Math.max(2 * Number.EPSILON * magnitude, 1e-11 * tolerance),
    hair: tolerance / 1000,
    sag: SAMPLING_SHARE * tolerance,
    leastCell: tolerance / 2,
  };
}

/** The precision that keeps samples within `tolerance` as well, but counts the same gaps as touching. */
export function precisionWithin(precision: Precision, tolerance: number): Precision {
  return {
    tolerance: Math.min(precision.tolerance, tolerance),
    noise: precision.noise,
    hair: precision.hair,
    sag: Math.min(precision.sag, tolerance),
    leastCell: Math.min(precision.leastCell, tolerance),
  };
}
