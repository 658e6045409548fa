import { type Argument, rangeEverywhere } from '@isofield/field/internal/graph';

/** The least and the most that a number is anywhere. */
export const lowest = (number: Argument): Argument => rangeEverywhere(number)[0];
export const highest = (number: Argument): Argument => rangeEverywhere(number)[1];

/** A width with no proven limit comes out as some share of `FAR`. Any reach from this on counts as endless. */
export const ENDLESS_REACH = 1e12;
