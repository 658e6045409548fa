/** A place in a text. Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Says what is wrong with a scene file, and where. */
export class SceneFileError extends Error {
  /** Tells it from other errors. */
  override readonly name = 'SceneFileError';
  /** Counts from 1. */
  readonly line: number;
  /** Counts from 1. */
  readonly column: number;
  /** The keys and indices that lead to the bad value. Empty if the text is not JSON. */
  readonly path: readonly (string | number)[];

  /** `parseScene` makes these. The message is the position and then the problem. */
  constructor(
    problem: string,
    position: { readonly line: number; readonly column: number },
    path: readonly (string | number)[] = [],
  ) {
    const { line, column } = position;
    super(`Line ${line}, column ${column}: ${problem}`);
    this.line = line;
    this.column = column;
    this.path = path;
  }
}
