/** Source that is not valid TypeScript, or is outside the kernel subset. */
export class KernelSourceError extends Error {
  override readonly name = 'KernelSourceError';
  /** The file, as it was named to the parser. */
  readonly path: string;
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1. */
  readonly column: number;
  /** The message without the position. */
  readonly reason: string;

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
