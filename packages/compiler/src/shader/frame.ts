import type { Kernel, Literal, Member, Type, Variable } from '@isofield/field/internal/graph';
import { assignedIn, calleesOf, statementsIn } from '../ir/traversal.ts';
import type { Dialect } from './dialect.ts';
import { atom, type Code, Level, spellFloat } from './syntax.ts';

/** Constant rows of one to four floats. A call of its name, with a row's number, gives that row. */
export interface Table {
  name: string;
  doc: string;
  rows: readonly (readonly number[])[];
}

/** Something that the code around the kernels declares. A call of it reads a value or an array's row, or calls it. */
export interface External {
  /** As it is spelt in the shader. */
  readonly text: string;
  readonly isArray?: boolean;
}

/** The kernels being emitted together, and what each is called in the shader. */
export interface Library {
  dialect: Dialect;
  kernels: readonly Kernel[];
  tables: ReadonlyMap<string, Table>;
  externals: ReadonlyMap<string, External>;
  names: ReadonlyMap<string, string>;
  /** The names of all functions and tables, which no local may hide. */
  taken: ReadonlySet<string>;
}

/** Where a variable lives in the shader's function: under a name, or at an index of a vector with that name. */
export interface Place {
  name: string;
  index?: number;
  size?: number;
}

/** The names within one function, and the other functions that it turns out to need. */
export class Frame {
  readonly library: Library;
  readonly dialect: Dialect;
  readonly parameters: { name: string; type: Type }[] = [];
  /** Declarations that open the function's body. */
  readonly prologue: string[] = [];
  readonly counters = new Set<string>();
  /** The kernels and tables that it uses. */
  readonly uses = new Set<string>();
  private readonly taken = new Set<string>();
  private readonly places = new Map<string, Place>();
  private readonly constants = new Map<string, string>();

  constructor(library: Library, kernel: Kernel) {
    this.library = library;
    this.dialect = library.dialect;
    const assigned = assignedIn(kernel.body);
    for (const callee of calleesOf(kernel)) this.taken.add(library.externals.get(callee)?.text ?? '');
    for (const parameter of kernel.parameters) {
      if (this.places.has(parameter.name)) continue;
      const { vector } = parameter;
      const group = vector ? kernel.parameters.filter((other) => other.vector === vector) : [parameter];
      const name = this.claim(vector ?? parameter.name);
      for (const [index, member] of group.entries()) {
        this.places.set(member.name, vector ? { name, index, size: group.length } : { name });
      }
      // WGSL's parameters are read-only.
      const input = group.some((member) => assigned.has(member.name))
        ? this.claim(`${vector ?? parameter.name}In`)
        : name;
      const type = vector ? group.length : parameter.type;
      if (input !== name) this.prologue.push(`${this.dialect.declare('var', name, type)} = ${input};`);
      this.parameters.push({ name: input, type });
    }
    for (const statement of statementsIn(kernel.body)) {
      if (statement.kind === 'loop') {
        this.counters.add(statement.counter);
        this.places.set(statement.counter, { name: this.claim(statement.counter) });
      } else if (statement.kind === 'declare') {
        const { name, type } = statement.variable;
        this.places.set(name, { name: this.claim(name), size: typeof type === 'number' ? type : undefined });
      }
    }
  }

  private claim(wanted: string): string {
    const { spellLocal, isFreeLocal } = this.dialect;
    let name = spellLocal(wanted);
    if (!isFreeLocal(name)) name = spellLocal(`${wanted}_`);
    for (let copy = 2; this.taken.has(name) || this.library.taken.has(name) || !isFreeLocal(name); copy++)
      name = spellLocal(`${wanted}${/\d$/.test(wanted) ? '_' : ''}${copy}`);
    this.taken.add(name);
    return name;
  }

  /** Notes that the function needs a kernel or a table, and gives its name in the shader. */
  use(name: string): string {
    this.uses.add(name);
    return this.library.names.get(name) as string;
  }

  literal({ value, type }: Literal): Code {
    if (type === 'float') return { text: spellFloat(value), level: value < 0 ? Level.unary : Level.atom };
    return atom(type === 'uint' ? this.dialect.uint(value) : String(value !== 0));
  }

  placeOf(reference: Variable | Member): Place {
    const place = this.places.get(reference.name);
    if (!place) throw new Error(`The kernel uses "${reference.name}" without declaring it.`);
    return reference.kind === 'member' ? { ...place, index: reference.index } : place;
  }

  /** Declares a named constant inside the function, where it cannot clash with anything in the user's shader. */
  constant(wanted: string, value: Literal): string {
    const { text } = this.literal(value);
    const key = `${wanted} ${text}`;
    let name = this.constants.get(key);
    if (!name) {
      name = this.claim(wanted);
      this.constants.set(key, name);
      this.prologue.push(`${this.dialect.declare('const', name, value.type)} = ${text};`);
    }
    return name;
  }
}
