import type { Kernel, Type } from '@isofield/field/internal/graph';
import { claimName } from '../ir/names.ts';
import { findKernel } from '../ir/traversal.ts';
import type { Dialect } from './dialect.ts';
import { wgsl } from './dialects/wgsl.ts';
import { type External, Frame, type Library, type Table } from './frame.ts';
import { listPolyfills } from './polyfills.ts';
import { emitBlock, fillLines, indent } from './statements.ts';
import { spellComment, spellFloat, toIdentifier } from './syntax.ts';

/** A kernel in a shader language. */
export interface EmittedKernel {
  /** The function's name: the kernel's, with `F32` added if the language has a use for that. */
  name: string;
  /** The function, after everything that it calls. It declares nothing but functions. */
  code: string;
}

/** What a {@link ShaderPrinter} takes besides kernels. */
export interface PrinterOptions {
  /** Goes before the name of every function and table. */
  readonly prefix?: string;
  readonly tables?: readonly Table[];
  /** By the names under which kernels call them. It is read when a function is printed. */
  readonly externals?: ReadonlyMap<string, External>;
}

/** A function or a table in a shader language, without what it uses. */
export interface Declaration {
  readonly name: string;
  readonly parameters: readonly { name: string; type: Type }[];
  readonly code: string;
  readonly uses: Iterable<string>;
}

/** Names that can stay as they are go first, so that none of them is lost to one that had to change. */
function nameAll(dialect: Dialect, prefix: string, wanted: readonly string[]): Map<string, string> {
  const taken = new Set<string>();
  const names = new Map<string, string>();
  const isFree = (name: string) => dialect.isFreeGlobal(name) && !taken.has(name);
  for (const name of wanted)
    if (isFree(prefix + name.trim())) names.set(name, claimName(prefix + name.trim(), taken));
  for (const name of wanted.filter((other) => !names.has(other))) {
    const spelt = toIdentifier(prefix + name);
    names.set(name, claimName(isFree(spelt) ? spelt : `${spelt}F32`, taken));
  }
  return names;
}

/** Prints kernels in one language, each when it is first asked for. The list must hold all that they call. */
export class ShaderPrinter {
  readonly #library: Library;
  readonly #declarations = new Map<string, Declaration>();

  constructor(dialect: Dialect, given: readonly Kernel[], options: PrinterOptions = {}) {
    const { prefix = '', tables = [], externals = new Map() } = options;
    const kernels = [...listPolyfills(), ...given];
    const names = nameAll(
      dialect,
      prefix,
      [...kernels, ...tables].map(({ name }) => name),
    );
    const byName = new Map(tables.map((table) => [table.name, table]));
    this.#library = { dialect, kernels, tables: byName, externals, names, taken: new Set(names.values()) };
  }

  /** Whether a function or a table has this name in the shader. */
  declares(name: string): boolean {
    return this.#library.taken.has(name);
  }

  declaration(name: string): Declaration {
    const { kernels, tables } = this.#library;
    let declaration = this.#declarations.get(name);
    if (!declaration) {
      const table = tables.get(name);
      declaration = table ? this.#printTable(table) : this.#printKernel(findKernel(kernels, name));
      this.#declarations.set(name, declaration);
    }
    return declaration;
  }

  /** Some kernels and all that they use, each once and before its first use. */
  link(roots: readonly string[]): string {
    const seen = new Set<string>();
    const collect = (name: string): string[] => {
      if (seen.has(name)) return [];
      seen.add(name);
      const { uses, code } = this.declaration(name);
      return [...[...uses].flatMap(collect), code];
    };
    return `${roots.flatMap(collect).join('\n\n')}\n`;
  }

  #printKernel(kernel: Kernel): Declaration {
    const { dialect, names } = this.#library;
    const name = names.get(kernel.name) as string;
    const frame = new Frame(this.#library, kernel);
    const body = emitBlock(frame, kernel.body);
    const { parameters, prologue, uses } = frame;
    const list = parameters.map((parameter) => dialect.parameter(parameter.name, parameter.type));
    const wrapped = fillLines(list);
    const inside = wrapped.length > 1 ? `\n${wrapped.join('\n')}\n` : list.join(', ');
    const head = `${dialect.head(name, inside, kernel.result)} {`;
    const lines = [...spellComment(kernel.doc), head, ...indent([...prologue, ...body]), '}'];
    return { name, parameters, uses, code: lines.join('\n') };
  }

  #printTable(table: Table): Declaration {
    const { dialect, names } = this.#library;
    const name = names.get(table.name) as string;
    const width = table.rows[0].length;
    const [opening, closing] = dialect.table(name, width === 1 ? 'float' : width, table.rows.length);
    const rows = table.rows.map((row) =>
      width === 1 ? spellFloat(row[0]) : `${dialect.type(width)}(${row.map(spellFloat).join(', ')})`,
    );
    const lines = [...spellComment(table.doc), opening, ...fillLines(rows), closing];
    return { name, parameters: [], uses: [], code: lines.join('\n') };
  }
}

/** Emits kernels as WGSL, by their names. The list must hold every kernel that one of them calls. */
export function emitWGSL(kernels: readonly Kernel[]): Map<string, EmittedKernel> {
  const printer = new ShaderPrinter(wgsl, kernels);
  return new Map(
    kernels.map(({ name }) => [name, { name: printer.declaration(name).name, code: printer.link([name]) }]),
  );
}
