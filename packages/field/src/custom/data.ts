// How version 1 of the scene file spells a kernel. `readKernel` turns it into the expression graph.

/** A number, a boolean, a variable's name, or a list that starts with an operator, `call`, `vector` or `member`. */
export type KernelTerm = number | boolean | string | readonly KernelTerm[];

/** One function of a kernel. Its body holds `let`, `set`, `if`, `for`, `break`, `continue` and `return` lists. */
export interface KernelFunction {
  /** An identifier, by which later functions call it. */
  readonly name: string;
  /** A bare name is a float. */
  readonly parameters: readonly (string | readonly [name: string, type: 'uint' | 'bool'])[];
  /** Its statements, in order. */
  readonly body: readonly KernelTerm[];
}

/** A kernel as plain data, from `compileKernel` of `@isofield/compiler`. The last function is the kernel. */
export interface KernelData {
  /** Each may call those before it. */
  readonly functions: readonly KernelFunction[];
}

/** What a stranger's kernel may cost. A part is one statement, operator, name or number. */
export const KERNEL_LIMITS = {
  functions: 64,
  /** x, y and 32 numbers of options. */
  parameters: 34,
  nameLength: 64,
  /** Of statements and expressions together. Well within what shader compilers take. */
  depth: 48,
  /** Calls within calls. */
  calls: 16,
  /** With each call written out, as the interpreter and shader compilers do. */
  parts: 5000,
  /** Parts that are run for one point, if every loop runs to its end. */
  steps: 50_000,
} as const;
