import { expressionsIn, findKernel, type Table } from '@isofield/compiler/internal';
import type { Bounds, Params } from '@isofield/field';
import type { Argument, Body, ParamSet } from '@isofield/field/internal';
import { type Expression, type Kernel, type Variable, variable } from '@isofield/field/internal/graph';
import type { SceneNode } from '@isofield/scene/internal';
import { builtInKernels } from '../kernels.ts';
import { Block } from './block.ts';
import { type Input, toInput } from './inputs.ts';
import { checkLimit, type LIMITS } from './limits.ts';
import { findShared } from './sharing.ts';
import { type Operand, type Scalar, type Scalars, toScalar } from './values.ts';

/** What a function takes: how many numbers go by each name. */
export type Signature = Readonly<Record<string, number>>;

type Group = [name: string, width: number];

/** A scene on its way to being a shader: pure functions in the compiler's form, which any language can print. */
export class Program {
  kernels: Kernel[] = [...builtInKernels()];
  readonly tables: Table[] = [];
  /** The start of the entry function, where expressions are worked out once for all others. */
  readonly opening: Block = new Block(this);
  /** The arguments that have been worked out. */
  readonly numbers = new Map<Argument, Scalar>();
  readonly shared: ReadonlySet<Body>;
  readonly #opened = new Set<string>();
  readonly #inputs = new Map<string, Input>();
  /** A function takes the parameters and the results of expressions that it needs after its own arguments. */
  readonly #needs = new Map<string, Group[]>();
  readonly #counts = new Map<string, number>();
  readonly #made = new Map<unknown, Map<string, string>>();

  constructor(
    readonly scene: SceneNode,
    readonly bounds: Bounds,
    /** The parameters that become constants. */
    readonly fixed: Params,
  ) {
    this.shared = findShared(scene);
    const stems = new Set(['time']);
    const changing = [...scene.params.values()].filter(({ name }) => !Object.hasOwn(fixed, name));
    checkLimit('params', changing.length);
    for (const param of changing) this.#inputs.set(param.name, toInput(param, stems));
  }

  /** The names of those parameters that stay changeable. */
  changing({ byName }: ParamSet): string[] {
    return [...byName.keys()].filter((name) => !Object.hasOwn(this.fixed, name));
  }

  /** The numbers of a parameter, in any function. */
  input({ name }: Input['param']): Scalars {
    return scalarsOf(...groupOf(this.#inputs.get(name) as Input));
  }

  /** The parameters that a function takes, in order. */
  inputsOf(name: string): Input[] {
    const needs = new Set(this.#needs.get(name)?.map(([group]) => group));
    return [...this.#inputs.values()].filter((input) => needs.has(groupOf(input)[0]));
  }

  /** Works out a number in the `opening`, for any function to use. */
  hoist(stem: string, value: Expression): Scalar {
    const [hoisted] = this.opening.define(`$$${stem}`, value);
    if (hoisted.kind === 'variable' && hoisted.name.startsWith('$$')) this.#opened.add(hoisted.name);
    return hoisted;
  }

  /** Adds to a count, and gives the total. */
  count(what: string, more = 1): number {
    const total = (this.#counts.get(what) ?? 0) + more;
    this.#counts.set(what, total);
    return total;
  }

  spend(limit: keyof typeof LIMITS, amount: number): void {
    checkLimit(limit, this.count(limit, amount));
  }

  /** The name of what `make` adds for a subject, which it does only once. */
  once(subject: unknown, purpose: string, make: () => string): string {
    const made = this.#made.get(subject) ?? new Map<string, string>();
    this.#made.set(subject, made);
    if (!made.has(purpose)) made.set(purpose, make());
    return made.get(purpose) as string;
  }

  call(name: string, ...given: (Operand | readonly Operand[])[]): Expression {
    const operands = [
      ...given.flat().map(toScalar),
      ...(this.#needs.get(name) ?? []).flatMap((group) => scalarsOf(...group)),
    ];
    return { kind: 'call', type: findKernel(this.kernels, name).result, kernel: name, operands };
  }

  /** One row of a constant table. */
  row(stem: string, doc: string, rows: readonly (readonly number[])[], index: Scalar): Expression {
    const name = this.once(JSON.stringify(rows), 'table', () => {
      this.spend('rows', rows.length);
      const short = rows.map((row) => row.map((number) => (toScalar(number) as { value: number }).value));
      const table = { name: `${stem}Table${this.count(`${stem}Table`)}`, doc, rows: short };
      this.tables.push(table);
      return table.name;
    });
    return {
      kind: 'call',
      type: rows[0].length === 1 ? 'float' : rows[0].length,
      kernel: name,
      operands: [index],
    };
  }

  /** Adds a function, and gives its name. `write` gets its arguments, and gives its result. */
  define(
    name: string,
    doc: string,
    signature: Signature,
    write: (block: Block, ...given: Scalars[]) => Expression | Scalars,
    block = new Block(this),
  ): string {
    const own = Object.entries(signature);
    const { body, result } = block.finish(write(block, ...own.map((group) => scalarsOf(...group))));
    const used = new Set(expressionsIn(body).flatMap((part) => (part.kind === 'variable' ? part.name : [])));
    const offered: Group[] = [
      ...[...this.#inputs.values()].map(groupOf),
      ...(block === this.opening ? [] : [...this.#opened].map((opened): Group => [opened, 1])),
    ];
    const needs = offered.filter((group) => scalarsOf(...group).some((scalar) => used.has(scalar.name)));
    checkLimit('params', needs.length);
    const parameters = [...own, ...needs].flatMap(([group, width]) =>
      scalarsOf(group, width).map((scalar) => ({
        name: scalar.name,
        type: 'float' as const,
        vector: width > 1 ? group : undefined,
      })),
    );
    this.#needs.set(name, needs);
    this.kernels.push({ name, doc, exported: false, parameters, result, body });
    return name;
  }
}

/** The printer drops the dollar sign, which keeps what all functions share apart from each one's own names. */
const groupOf = ({ stem, value }: Input): Group => [`$${stem}`, value.length];

/** No other name has a space in it. */
function scalarsOf(name: string, width: number): Variable[] {
  return Array.from({ length: width }, (_, index) => variable(width === 1 ? name : `${name} ${index}`));
}
