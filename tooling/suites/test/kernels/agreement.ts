import type { Library } from './library.ts';
import type { Job } from './runners.ts';
import { toleranceOf } from './tolerance.ts';

/** A job with what TypeScript gives for each row. */
export interface Trial extends Job {
  expected: number[][];
  tolerances: number[][];
}

/** Keeps the rows for which TypeScript gives a result that an f32 can hold. */
export function trialOf(library: Library, { kernel, rows }: Job): Trial {
  const defined = rows.filter((row) => library.call(kernel, row).map(Math.fround).every(Number.isFinite));
  return {
    kernel,
    rows: defined,
    expected: defined.map((row) => library.call(kernel, row)),
    tolerances: defined.map((row) => toleranceOf(library.kernels, kernel.name, row)),
  };
}

/** Describes the rows on which a back end's results are further from TypeScript's than f32 explains. */
export function disagreements({ kernel, rows, expected, tolerances }: Trial, results: number[][]): string[] {
  return rows.flatMap((row, at) =>
    expected[at].every((value, member) => Math.abs(results[at][member] - value) <= tolerances[at][member])
      ? []
      : `${kernel.name}(${row}) gave ${results[at]}, not ${expected[at]} ± ${tolerances[at]}`,
  );
}
