/** Source that is not valid TypeScript, or is outside the kernel subset. */
export class KernelSourceError extends Error {
  /** Tells it from other errors. */
  override readonly name = 'KernelSourceError';
  /** The file, which is `kernel` for source that was given as a string. */
  readonly path: string;
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1. */
  readonly column: number;
  /** The message without the position. */
  readonly reason: string;

  /** The compiler makes these, from a parser's position, whose column counts from 0. */
  constructor(path: string, position: { line: number; column: number } | undefined, reason: string) {
    const line = position?.line ?? 1;
    const column = (position?.column ?? 0) + 1;
    super(`${path}:${line}:${column}: ${reason}`);
    this.path = path;
    this.line = line;
    this.column = column;
    this.reason = reason;
  }
}
