/** The median time of several runs after a warm-up, in milliseconds. */
export async function medianTime(runs: number, run: () => unknown): Promise<number> {
  await run();
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[runs >> 1];
}

/** A figure to three significant digits, or a dash for none. */
export function figure(value: number | undefined, unit: string): string {
  return value === undefined ? '–' : `${value.toLocaleString('en', { maximumSignificantDigits: 3 })}${unit}`;
}

/** Prints one row of a table as soon as it is known. */
export function printRow(name: string, ...cells: string[]): void {
  console.log(name.padEnd(32) + cells.map((cell) => cell.padStart(14)).join(''));
}
