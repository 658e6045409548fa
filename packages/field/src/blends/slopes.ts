/** `normalize` takes a slope to be at least this, so that a flat spot does not blow its value up. */
export const LEAST_SLOPE = 0.0625;

/** `normalize` takes a slope to be at most this, so that its result has bounds. */
export const MOST_SLOPE = 4;
