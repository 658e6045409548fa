// Each shape has limits of its own, but a small file can hold many shapes that are each just within them.
// So the costly steps are also counted together, over all that one call builds.

/** What each kind of work counts for. A step is about the time that it takes to compare two edges. */
export const STEPS = { comparison: 1, box: 10, point: 40, crossing: 150, part: 200 } as const;

/** Enough for any one shape that is within its own limits. */
const MAX_STEPS = 100_000_000;

/** A long file may take longer, in proportion. */
const STEPS_PER_CHARACTER = 100;

let budget: { readonly owner: string; readonly most: number; spent: number } | undefined;

/** Runs a job under the limit on work, for input of so many characters. A job within another shares its budget. */
export function limitWork<Result>(owner: string, characters: number, job: () => Result): Result {
  if (budget) return job();
  budget = { owner, most: MAX_STEPS + STEPS_PER_CHARACTER * characters, spent: 0 };
  try {
    return job();
  } finally {
    budget = undefined;
  }
}

/** Counts work toward the job that is running, if any, and throws at its limit. */
export function spend(steps: number): void {
  if (!budget) return;
  budget.spent += steps;
  if (budget.spent <= budget.most) return;
  throw new RangeError(
    `${budget.owner}: together, the outlines, repeats and components are past the limit of ${budget.most} steps of work. Simplify them, or use fewer`,
  );
}
