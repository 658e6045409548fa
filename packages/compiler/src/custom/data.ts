// A user's kernel as it is stored and sent. Scene files hold this form for good, so it is kept apart from `ir/`,
// which may change. `@isofield/field/custom` checks it.

/** A number, a boolean, a variable's name, or a list that starts with an operator, `call`, `vector` or `member`. */
export type KernelTerm = number | boolean | string | readonly KernelTerm[];

/** One function of a {@link KernelData}. */
export interface KernelFunction {
  /** An identifier, by which later functions call it. */
  readonly name: string;
  /** The name of a number, or a name and a type. */
  readonly parameters: readonly (string | readonly [name: string, type: 'uint' | 'bool'])[];
  /** Lists that start with `let`, `set`, `if`, `for`, `break`, `continue` or `return`. */
  readonly body: readonly KernelTerm[];
}

/** A kernel as plain JSON data. */
export interface KernelData {
  /** Each may call those before it. The last is the kernel. */
  readonly functions: readonly KernelFunction[];
}
