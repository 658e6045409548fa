import { getSystemErrorMap } from 'node:util';

/** Writes one line to standard error. A file's own text may be in it, so control characters are blanked. */
export function say(message: string): void {
  process.stderr.write(`isofield: ${message.replace(/\p{Cc}+/gu, ' ').trim()}\n`);
}

/** As in "1 loop" and "2 loops". */
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** What went wrong, without the code and call that Node puts around a system error. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return (errno && getSystemErrorMap().get(errno)?.[1]) || error.message;
}

/** Runs a step, and starts the message of any error from it with `context`. */
export async function within<Result>(context: string, step: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (cause) {
    throw new Error(`${context}: ${messageOf(cause)}`, { cause });
  }
}
