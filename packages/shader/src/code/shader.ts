// A shader is written as pure functions in the expression graph, which the compiler then differentiates and prints in
// any language. Every shader walks fields and paint in the same way. Its kinds differ only in how data reaches it,
// which is what the abstract members here say.
import { claimName, differentiate, expressionsIn, statementsIn } from '@isofield/compiler/internal/passes';
import type { Table } from '@isofield/compiler/internal/shaders';
import {
  type Argument,
  callKernel,
  type Expression,
  type Kernel,
  type Parameter,
  type Variable,
  variable,
} from '@isofield/field/internal/graph';
import type { Body } from '@isofield/field/internal/tree';
import { CodeBlock } from './block.ts';
import type { CallUse } from './uses.ts';
import { type Operand, type Scalar, type Scalars, toScalar } from './values.ts';

export type Block = CodeBlock<Shader>;

/** What a function takes: how many numbers go by each name. */
export type Signature = Readonly<Record<string, number>>;

/** Writes a function's body, given its arguments, and gives its result. */
export type WriteBody = (block: Block, ...given: Scalars[]) => Expression | Scalars;

/** Memory that holds a list of numbers for each item of a long list, so that one loop can run them all. */
export interface Records {
  /** Stores some records end to end, and gives where the first starts. */
  add(records: readonly (readonly Argument[])[]): number;
  at(position: Scalar): Scalar;
}

export interface Size {
  /** The statements so far. */
  readonly written: number;
  /** Those of the latest function, with its calls written out. */
  readonly inlined: number;
  /** How many shared values it takes. */
  readonly passed: number;
}

/** A name, and how many numbers go by it. */
type Vector = [name: string, width: number];

/** No other name has a space in it. */
export function scalarsOf(name: string, width: number): Variable[] {
  return Array.from({ length: width }, (_, index) => variable(width === 1 ? name : `${name} ${index}`));
}

/** A function may take 255 arguments in WGSL. */
export const MOST_PASSED = 200;

/** With `packs`, single numbers travel four to a vector, and lose their names. */
function toParameters(vectors: readonly Vector[], packs: boolean): Parameter[] {
  const isPacked = ([, width]: Vector) => packs && width === 1;
  const count = vectors.filter(isPacked).length;
  let packed = 0;
  return vectors.flatMap(([name, width]) => {
    const joins = isPacked([name, width]) && packed < count - (count % 4);
    const vector = joins ? `$packed ${packed++ >> 2}` : width > 1 ? name : undefined;
    return scalarsOf(name, width).map((scalar) => ({ name: scalar.name, type: 'float' as const, vector }));
  });
}

export abstract class Shader {
  readonly tables: Table[] = [];
  /** Without this, a long list is written out. */
  readonly records?: Records;
  /** Values that the entry function has. Any other takes those that it needs after its own arguments. */
  protected readonly offered: Vector[] = [];
  readonly #kernels: Map<string, Kernel>;
  readonly #taken: Set<string>;
  readonly #needs = new Map<string, Vector[]>();
  /** How many statements each function comes to once a driver has written out its calls. */
  readonly #inlined = new Map<string, number>();
  readonly #made = new Map<unknown, Map<string, unknown>>();
  #statements = 0;

  constructor(
    builtIn: readonly Kernel[],
    /** The nodes that get a function, since they are used more than once. */
    readonly shared: ReadonlyMap<Body, number>,
  ) {
    this.#kernels = new Map(builtIn.map((kernel) => [kernel.name, kernel]));
    this.#taken = new Set(this.#kernels.keys());
  }

  /** An argument as a plain number, if it is one for as long as the shader lives. */
  abstract settle(argument: Argument): Argument;

  /** A number that is the same for all instances and copies. `block` is that of the function which reads it. */
  abstract read(argument: Argument, block?: Block): Scalar;

  /** If a transform's operand is the body of a component that has a function, the way to call that. */
  callerUnder?(node: Body): CallUse<Block> | undefined;

  /** Loops over a node's instances or copies. The inner block can read the numbers that each has to itself. */
  abstract forEachCopy(block: Block, node: Body, write: (inner: Block) => void): void;

  /** The value of an outline or a grid, at a point in its own coordinates. */
  abstract lookUp(block: Block, node: Body, point: Scalars): Expression;

  /** Throws if the shader is past a limit. */
  protected abstract checkSize(size: Size): void;

  get kernels(): Kernel[] {
    return [...this.#kernels.values()];
  }

  kernel(name: string): Kernel {
    return this.#kernels.get(name) as Kernel;
  }

  get statementCount(): number {
    return this.#statements;
  }

  countStatements(more: number): void {
    this.#statements += more;
    this.checkSize({ written: this.#statements, inlined: 0, passed: 0 });
  }

  /** A name that no other function or table has. */
  claim(wanted: string): string {
    return claimName(wanted, this.#taken);
  }

  /** What `make` gives for a subject, which it runs only once. */
  once<Made>(subject: unknown, purpose: string, make: () => Made): Made {
    const made = this.#made.get(subject) ?? new Map<string, unknown>();
    this.#made.set(subject, made);
    if (!made.has(purpose)) made.set(purpose, make());
    return made.get(purpose) as Made;
  }

  call(name: string, ...given: (Operand | readonly Operand[])[]): Expression {
    const needed = this.needsOf(name).flatMap((vector) => scalarsOf(...vector));
    return callKernel(this.kernel(name), [...given.flat().map(toScalar), ...needed]);
  }

  needsOf(name: string): readonly Vector[] {
    return this.#needs.get(name) ?? [];
  }

  /** Adds kernels that were written elsewhere, and gives the name of the last. */
  include(kernels: readonly Kernel[]): string {
    for (const kernel of kernels) this.#kernels.set(kernel.name, kernel);
    return kernels[kernels.length - 1].name;
  }

  /** The function that gives another's value, and then its slopes along its first two numbers. */
  derivativeOf(name: string): string {
    return this.once(name, 'derivative', () => {
      const dual = this.include(differentiate(this.kernels, name).kernels);
      this.#needs.set(dual, [...this.needsOf(name)]);
      this.#taken.add(dual);
      return dual;
    });
  }

  /** Adds a function under the nearest name that is free, and gives that. */
  define(
    name: string,
    doc: string,
    signature: Signature,
    write: WriteBody,
    block: Block = new CodeBlock(this),
  ): string {
    const own = Object.entries(signature);
    return this.#add(name, doc, own, block, write(block, ...own.map((vector) => scalarsOf(...vector))));
  }

  /** Like `define`, but gives an earlier function if that has the same code. */
  defineShared(name: string, signature: Signature, write: WriteBody): string {
    const [own, block, before] = [Object.entries(signature), new CodeBlock<Shader>(this), this.#statements];
    const result = write(block, ...own.map((vector) => scalarsOf(...vector)));
    let isNew = false;
    const defined = this.once(JSON.stringify([block.statements, result]), name, () => {
      isNew = true;
      return this.#add(name, '', own, block, result);
    });
    if (!isNew) this.#statements = before;
    return defined;
  }

  #add(wanted: string, doc: string, own: Vector[], block: Block, value: Expression | Scalars): string {
    const name = this.claim(wanted);
    const { body, result } = block.finish(value);
    const parts = expressionsIn(body);
    const used = new Set(parts.flatMap((part) => (part.kind === 'variable' ? part.name : [])));
    for (const step of body) if (step.kind === 'declare') used.delete(step.variable.name);
    for (const vector of own) for (const scalar of scalarsOf(...vector)) used.delete(scalar.name);
    const needs = this.offered.filter((vector) =>
      scalarsOf(...vector).some((scalar) => used.has(scalar.name)),
    );
    // The members of a vector must stand together.
    if (needs.length > MOST_PASSED) needs.sort(([, a], [, b]) => b - a);
    const passed = toParameters(needs, needs.length > MOST_PASSED);
    const parameters = [...toParameters(own, false), ...passed];
    const inlined = parts.reduce(
      (sum, part) => sum + (part.kind === 'call' ? (this.#inlined.get(part.kernel) ?? 0) : 0),
      statementsIn(body).length - 1,
    );
    this.checkSize({
      written: this.#statements,
      inlined,
      passed: new Set(passed.map(({ name, vector }) => vector ?? name)).size,
    });
    this.#inlined.set(name, inlined);
    this.#needs.set(name, needs);
    return this.include([{ name, doc, exported: false, parameters, result, body }]);
  }
}
