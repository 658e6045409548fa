import type { Kernel } from './kernel.ts';

/** The most fields that one compiled value reads. */
export const MAX_FIELD_INPUTS = 8;

/** Some numbers as a kernel. All numbers of one structure share one, and it is plain data. */
export interface PlaceCode {
  /** The last kernel takes the inputs and then the arguments. It gives a float, or a vector of several, and never NaN. */
  readonly program: readonly Kernel[];
  /** How many inputs it takes: x and y, then the cell's x and y if it reads those, then the values of some fields. */
  readonly inputs: number;
  /** How many arguments follow. They are the same all over the picture. */
  readonly args: number;
}

/** Marks a value that differs from point to point. `tree/spatial.ts` says what else it can do. */
export interface Place {
  /** Whether the value follows `cell`. */
  readonly readsCell: boolean;
  /** Throws the error for a `cell` that no repeat gives. */
  refuseCell(owner: string): never;
}

/** That of a value which is made of two others. */
export const joinPlaces = (a: Place | undefined, b: Place | undefined): Place | undefined =>
  b?.readsCell ? b : (a ?? b);

/** Whether a kernel stands for a change across a pixel, which the compiler puts in its place. */
export const isPerPixel = (kernel: string): boolean => kernel === 'perPixel' || kernel === 'perPixelAlong';
