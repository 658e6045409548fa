export const GOLDEN = (1 + Math.sqrt(5)) / 2;

/** Shares its name with a private function of the file that imports it. */
function nudge(value: number): number {
  return value + 0.25;
}

export function nudgedTwice(value: number): number {
  return nudge(nudge(value));
}
