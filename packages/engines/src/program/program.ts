import type { Expression, Kernel } from '@isofield/compiler/emit';
import { expressionsIn, findKernel, type Table, variable } from '@isofield/compiler/internal';
import type { Bounds, Params } from '@isofield/field';
import type { ParamSet } from '@isofield/field/internal';
import type { SceneNode } from '@isofield/scene/internal';
import { builtInKernels } from '../kernels.ts';
import { Block } from './block.ts';
import { type Input, scalarNames, toInput } from './inputs.ts';
import { checkLimit, type LIMITS } from './limits.ts';
import { type Operand, type Scalar, type Scalars, toScalar } from './values.ts';

/** What a function takes: how many numbers go by each name. */
export type Signature = Readonly<Record<string, number>>;

/** A scene on its way to being a shader: pure functions in the compiler's form, which any language can print. */
export class Program {
  kernels: Kernel[] = [...builtInKernels()];
  readonly tables: Table[] = [];
  readonly #inputs = new Map<string, Input>();
  readonly #stems = new Set(['time']);
  /** A function takes the parameters that it needs after its own arguments. */
  readonly #needs = new Map<string, Input[]>();
  readonly #counts = new Map<string, number>();
  readonly #made = new Map<unknown, Map<string, string>>();

  constructor(
    readonly scene: SceneNode,
    readonly bounds: Bounds,
    /** The parameters that become constants. */
    readonly fixed: Params,
  ) {}

  /** The names of those parameters that stay changeable. */
  changing({ byName }: ParamSet): string[] {
    return [...byName.keys()].filter((name) => !Object.hasOwn(this.fixed, name));
  }

  /** The numbers of a parameter, in any function. */
  input(param: Input['param']): Scalars {
    const input = this.#inputs.get(param.name) ?? toInput(param, this.#stems);
    checkLimit('params', this.#inputs.set(param.name, input).size);
    return scalarsOf(input);
  }

  inputsOf(name: string): readonly Input[] {
    return this.#needs.get(name) ?? [];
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
    const operands = [...given.flat().map(toScalar), ...this.inputsOf(name).flatMap(scalarsOf)];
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
  ): string {
    const own = Object.entries(signature);
    const block = new Block(this);
    const given = own.map(([argument, width]) => scalarNames(argument, width).map((one) => variable(one)));
    const { body, result } = block.finish(write(block, ...given));

    const used = new Set(expressionsIn(body).flatMap((part) => (part.kind === 'variable' ? part.name : [])));
    const needs = [...this.scene.params.keys()]
      .flatMap((param) => this.#inputs.get(param) ?? [])
      .filter((input) => namesOf(input).some((scalar) => used.has(scalar)));
    const groups = [...own, ...needs.map((input) => [`$${input.stem}`, input.value.length] as const)];
    const parameters = groups.flatMap(([group, width]) =>
      scalarNames(group, width).map((scalar) => ({
        name: scalar,
        type: 'float' as const,
        vector: width > 1 ? group : undefined,
      })),
    );
    this.#needs.set(name, needs);
    this.kernels.push({ name, doc, exported: false, parameters, result, body });
    return name;
  }
}

/** The printer drops the sign, which keeps a user's names apart from the function's own. */
const namesOf = ({ stem, value }: Input) => scalarNames(`$${stem}`, value.length);

const scalarsOf = (input: Input): Scalars => namesOf(input).map((name) => variable(name));
