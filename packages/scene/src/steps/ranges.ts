import { type Argument, rangeEverywhere } from '@isofield/field/internal/graph';

/** The least and the most that a number is anywhere. */
export const lowest = (number: Argument): Argument => rangeEverywhere(number)[0];
export const highest = (number: Argument): Argument => rangeEverywhere(number)[1];
