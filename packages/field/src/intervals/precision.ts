/** What the back end that runs the intervals can hold, and how far it may be out. */
export interface Precision {
  /** The relative error of one step of arithmetic, with room to spare. */
  readonly rounding: number;
  /**
   * Whether sums, products, quotients and roots are rounded as IEEE 754 says, here and where the values are worked out.
   * Such rounding keeps numbers in order, so those need none outward.
   */
  readonly keepsOrder?: boolean;
  /** The relative error of angles, powers and logarithms. */
  readonly coarse: number;
  /** The largest number that is safely finite. */
  readonly largest: number;
  /** A sum of two such numbers is less than that. */
  readonly term: number;
  /** So is a product of two of these. */
  readonly factor: number;
}

/** WGSL lets a quotient be out by 2.5 units in the last place, a sine by 2⁻¹¹ and an angle by 4,096 units. */
export const ANY_BACK_END: Precision = {
  rounding: 1e-6,
  coarse: 1e-3,
  largest: 3.4e38,
  term: 1e38,
  factor: 1e19,
};

/** For queries, which run in f64. */
export const IN_DOUBLES: Precision = {
  rounding: 1e-15,
  keepsOrder: true,
  coarse: 1e-13,
  largest: 4e300,
  term: 1e300,
  factor: 1e150,
};
