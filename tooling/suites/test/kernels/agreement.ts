import type { Kernel } from '@isofield/field/internal/graph';
import type { Library } from './library.ts';
import type { Job } from './runners.ts';
import { isExplained } from './tolerance.ts';

/** A job with what TypeScript gives for each row. */
export interface Trial extends Job {
  expected: number[][];
  kernels: Kernel[];
  /** For each row, how far `expected` may itself be off. */
  doubts?: number[];
}

/** Keeps the rows for which TypeScript gives a result that an f32 can hold. */
export function trialOf(library: Library, { kernel, rows }: Job): Trial {
  const defined = rows.filter((row) => library.call(kernel, row).map(Math.fround).every(Number.isFinite));
  return {
    kernel,
    rows: defined,
    expected: defined.map((row) => library.call(kernel, row)),
    kernels: library.kernels,
  };
}

/** Describes the rows on which a back end's results are further from TypeScript's than f32 explains. */
export function disagreements(
  { kernel, rows, expected, kernels, doubts }: Trial,
  results: number[][],
): string[] {
  return rows.flatMap((row, at) =>
    isExplained(
      kernels,
      kernel.name,
      row,
      expected[at].map((value, member) => Math.abs(results[at][member] - value) - (doubts?.[at] ?? 0)),
    )
      ? []
      : `${kernel.name}(${row}) gave ${results[at]}, not ${expected[at]}`,
  );
}
