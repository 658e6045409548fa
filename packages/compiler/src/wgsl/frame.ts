import type { Kernel, Literal, Member, Variable } from '../ir/kernel.ts';
import { claimName } from '../ir/names.ts';
import { assignedIn, statementsIn } from '../ir/traversal.ts';
import type { Polyfill } from './polyfills.ts';
import { isFreeLocalName, spellForWGSL } from './reserved.ts';
import { spellLiteral, spellType } from './syntax.ts';

/** The kernels being emitted together, and what each is called in WGSL. */
export interface Library {
  kernels: readonly Kernel[];
  functionNames: ReadonlyMap<string, string>;
  /** The names of all functions, which no local may hide. */
  taken: ReadonlySet<string>;
}

/** Where a variable lives in the WGSL function: under a name, or at an index of a vector with that name. */
export interface Place {
  name: string;
  index?: number;
  size?: number;
}

/** The WGSL names within one function, and the other functions that it turns out to need. */
export class Frame {
  readonly library: Library;
  /** The function's parameters, as `name: type`. */
  readonly parameters: string[] = [];
  /** Declarations that open the function's body. */
  readonly prologue: string[] = [];
  readonly counters = new Set<string>();
  readonly calls = new Set<string>();
  readonly polyfills = new Set<Polyfill>();
  private readonly taken: Set<string>;
  private readonly places = new Map<string, Place>();
  private readonly constants = new Map<string, string>();

  constructor(library: Library, kernel: Kernel) {
    this.library = library;
    this.taken = new Set(library.taken);
    const assigned = assignedIn(kernel.body);
    for (const parameter of kernel.parameters) {
      if (this.places.has(parameter.name)) continue;
      const { vector } = parameter;
      const group = vector ? kernel.parameters.filter((other) => other.vector === vector) : [parameter];
      const name = this.claim(vector ?? parameter.name);
      for (const [index, member] of group.entries()) {
        this.places.set(member.name, vector ? { name, index, size: group.length } : { name });
      }
      // WGSL's parameters are read-only.
      const input = group.some((member) => assigned.has(member.name)) ? this.claim(`${name}In`) : name;
      if (input !== name) this.prologue.push(`var ${name} = ${input};`);
      this.parameters.push(`${input}: ${spellType(vector ? group.length : parameter.type)}`);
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
    let name = claimName(spellForWGSL(wanted), this.taken);
    while (!isFreeLocalName(name)) name = claimName(`${name}_`, this.taken);
    return name;
  }

  placeOf(reference: Variable | Member): Place {
    const place = this.places.get(reference.name);
    if (!place) throw new Error(`The kernel uses "${reference.name}" without declaring it.`);
    return reference.kind === 'member' ? { ...place, index: reference.index } : place;
  }

  /** Declares a named constant inside the function, where it cannot clash with anything in the user's shader. */
  constant(wanted: string, { value, type }: Literal): string {
    const { text } = spellLiteral(value, type);
    const key = `${wanted} ${text}`;
    let name = this.constants.get(key);
    if (!name) {
      name = this.claim(wanted);
      this.constants.set(key, name);
      this.prologue.push(`const ${name} = ${text};`);
    }
    return name;
  }
}
