// Writes the nodes of one sheet: each where it is used, or under a name if it has one or is not used exactly once.

import type { Kind } from '../graph/catalogue.ts';
import { namesIn, socketOf } from '../graph/formula/body.ts';
import {
  type Formula,
  freeName,
  type Graph,
  isList,
  isWire,
  listIn,
  lookUp,
  SCENE,
  type Value,
  type Values,
} from '../graph/graph.ts';
import { inputNodes } from '../graph/interface.ts';
import { isScaledUse, kindOf } from '../graph/kinds.ts';
import { asWritten } from '../graph/slots.ts';
import { TEXTURE } from '../graph/textures.ts';
import { inputsOf } from '../graph/wires.ts';
import { pointer, type Spare } from './extras.ts';
import { wrapUse } from './scaled-use.ts';
import { writeCall, writeFormula } from './write-formula.ts';

const NOTHING = { type: 'union', of: [] };

/** Deeper nodes get a name, which keeps a file's indentation small. */
const LONGEST_PATH = 24;

type Library = 'fields' | 'groups' | 'expressions';

function libraryOf({ family, group, gives }: Kind): Library | undefined {
  if (family === 'group') return 'groups';
  if (family === 'function' || family === 'formula' || (family === 'use' && group === 'value'))
    return 'expressions';
  return family !== 'input' && (gives === 'field' || gives === 'instances') ? 'fields' : undefined;
}

export const unlessEmpty = <Item>(list: Item[]) => (list.length > 0 ? list : undefined);

export function toRecord<Item>(entries: Iterable<readonly [string, Item]>) {
  const list = unlessEmpty([...entries]);
  return list && Object.fromEntries(list);
}

/** What all the sheets of a file write into. */
export interface Common {
  readonly params: Map<string, Value>;
  readonly spare: Spare[];
  /** The `type` of each own shape and each component, by its kind. */
  readonly types: ReadonlyMap<string, string>;
}

export class SheetWriter {
  /** Where each node was written. */
  readonly paths = new Map<string, string[]>();
  readonly #libraries: Record<Library, Map<string, Value>> = {
    expressions: new Map(),
    fields: new Map(),
    groups: new Map(),
  };
  readonly #uses = new Map<string, number>();
  readonly #names = new Map<string, string>();
  readonly #taken = new Set<string>();
  readonly #wanted = new Set<string | undefined>();
  /** An input's default can't refer to names. */
  #isInFull = false;

  /** `graph` has the sheet open, and `root` is the pointer to it. */
  constructor(
    private readonly graph: Graph,
    private readonly common: Common,
    private readonly root: string,
  ) {
    for (const node of graph.nodes.values()) {
      const sockets = node.formula ? namesIn(node.formula).map(socketOf) : [];
      for (const { from, path } of inputsOf(node)) {
        const times = sockets.filter((socket) => socket === path[0]).length || 1;
        this.#uses.set(from, (this.#uses.get(from) ?? 0) + times);
      }
      this.#wanted.add(node.name);
    }
  }

  /** The sheet's entries in a file. `component` is its name there, if it is one. */
  write(component?: string): Values {
    const inputs = inputNodes(this.graph).map(
      ([id, { name = '' }]) => [name, this.#input(id, name)] as const,
    );
    const { help, ...end } = this.#write(SCENE, this.root) as Values;
    const { spare } = this.common;
    for (const [id, node] of this.graph.nodes) {
      if (id === SCENE || this.#uses.has(id)) continue;
      const kind = kindOf(this.graph, node);
      const value = this.#use(id, `/editor/spare/${spare.length}`);
      if (!libraryOf(kind) && kind.family !== 'param' && kind.family !== 'input')
        spare.push({ kind: kind.family === 'use' ? 'group' : node.kind, value, component });
    }
    const libraries = Object.entries(this.#libraries).map(([key, entries]) => [key, toRecord(entries)]);
    return { help, inputs: toRecord(inputs), ...Object.fromEntries(libraries), ...end };
  }

  #input(id: string, name: string): Value {
    const path = pointer(`${this.root}/inputs`, name);
    const { default: value = NOTHING, ...more } = this.#valuesAt(id, path);
    const isPlain = Object.values(more).every((part) => part === undefined);
    this.#isInFull = true;
    const written = this.#value(value, pointer(path, 'default'));
    this.#isInFull = false;
    return isPlain ? written : { default: written, ...this.#options(more, path) };
  }

  /** What stands for a node at a pointer. */
  #use(id: string, path: string): Value {
    const node = lookUp(this.graph.nodes, id);
    const kind = kindOf(this.graph, node);
    if (kind.family === 'input') return { input: node.name };
    if (kind.family === 'param') return this.#param(id, node.name ?? '');
    const library = libraryOf(kind);
    const isPlain = !node.name && !node.source && !kind.own && this.#uses.get(id) === 1;
    if (!library || this.#isInFull || (isPlain && path.split('/').length < LONGEST_PATH))
      return this.#write(id, path);
    let name = this.#names.get(id);
    if (name === undefined) {
      name = this.#claim(library, node.name ?? node.source?.type ?? kind.name, node.name);
      this.#names.set(id, name);
      const entry = this.#write(id, pointer(`${this.root}/${library}`, name));
      this.#libraries[library].set(name, entry);
    }
    return library === 'expressions' ? { expression: name } : name;
  }

  /** A name in a library that nothing else has, or wants for itself. */
  #claim(library: Library, stem: string, own?: string): string {
    // A string may name a field or a group.
    const key = (name: string) => `${library === 'expressions'}/${name}`;
    const name = freeName(
      stem,
      (other) => this.#taken.has(key(other)) || (other !== own && this.#wanted.has(other)),
    );
    this.#taken.add(key(name));
    return name;
  }

  #formula(formula: Formula, sockets: Values, path: string): Value {
    const shelf = {
      entries: this.#libraries.expressions,
      path: `${this.root}/expressions`,
      claim: (stem: string) => this.#claim('expressions', stem),
    };
    const writeName = (name: string, at: string) => this.#value(sockets[socketOf(name)] ?? NOTHING, at);
    return writeFormula(formula, path, writeName, this.#isInFull ? undefined : shelf);
  }

  /** A parameter is the file's. Its card on a component's sheet points to where it would be if it were that one's. */
  #param(id: string, name: string): Value {
    if (!this.paths.has(id)) {
      const { default: value, min, max } = this.#valuesAt(id, pointer(`${this.root}/params`, name));
      const type = lookUp(this.graph.nodes, id).kind === TEXTURE ? 'texture' : undefined;
      this.common.params.set(
        name,
        (type ?? min ?? max) === undefined
          ? (value ?? 0)
          : this.#options({ type, default: value, min, max }, ''),
      );
    }
    return { param: name };
  }

  #value(value: Value, path: string): Value {
    if (isWire(value)) return this.#use(value.wire, path);
    return isList(value) ? value.map((part, index) => this.#value(part, pointer(path, index))) : value;
  }

  #options(values: Values, path: string): Values {
    const given = Object.entries(values).filter((entry): entry is [string, Value] => entry[1] !== undefined);
    return Object.fromEntries(given.map(([name, value]) => [name, this.#value(value, pointer(path, name))]));
  }

  /** Notes where a node is written, and gives its values in the order of its slots. */
  #valuesAt(id: string, path: string): Values {
    this.paths.set(id, [...(this.paths.get(id) ?? []), path]);
    const node = lookUp(this.graph.nodes, id);
    const slots = Object.entries(kindOf(this.graph, node).slots);
    return Object.fromEntries(slots.map(([key, slot]) => [key, asWritten(slot, node.values[key])]));
  }

  /** A body is one thing, so several fields go in a union and several layers in a group. */
  #body({ name }: Kind, { layers, value = 0 }: Values, path: string): Value {
    if (!isList(layers)) return this.#value(value, path);
    const [only] = layers;
    const gives = isWire(only) && kindOf(this.graph, lookUp(this.graph.nodes, only.wire)).gives;
    if (layers.length === 1 && gives === name) return this.#value(only, path);
    return { type: name === 'field' ? 'union' : 'group', ...this.#options({ of: layers }, path) };
  }

  #write(id: string, path: string): Value {
    const values = this.#valuesAt(id, path);
    const node = lookUp(this.graph.nodes, id);
    if (node.formula) return this.#formula(node.formula, values, path);
    const kind = kindOf(this.graph, node);
    const { family, name, slots, field } = kind;
    const type = this.common.types.get(kind.id.replace(/^instances:/, '')) ?? name;
    switch (family) {
      case 'field': {
        if (field?.takes === 'none') return { type, ...this.#options(values, path) };
        const { of = NOTHING, with: others, ...options } = values;
        const operands = others ? [of, ...(unlessEmpty([...listIn(others)]) ?? [NOTHING])] : of;
        return { type, ...this.#options({ ...options, of: operands }, path) };
      }
      case 'instances':
        return { type: 'instances', of: type, ...this.#options(values, path) };
      case 'function': {
        const unwired = Object.keys(slots).filter((key) => !slots[key].optional && values[key] === undefined);
        const whole = { ...values, ...Object.fromEntries(unwired.map((key) => [key, NOTHING])) };
        return writeCall({ kind, values: whole }, path, (operand, at) => this.#value(operand, at));
      }
      case 'time':
        return { param: 'time' };
      case 'use':
        return isScaledUse(kind, values)
          ? wrapUse(kind, type, values, path, (some, at) => this.#options(some, at))
          : { type, ...this.#options(values, path) };
      case 'fill':
        return { type, ...this.#options(values, path) };
      case 'group': {
        const { of, ...options } = values;
        return { type, ...this.#options({ ...options, of }, path) };
      }
      case 'layer': {
        const { field: painted = NOTHING, ...paint } = values;
        return this.#options({ ...paint, field: painted }, path);
      }
      case 'output':
        return { help: values.help, body: this.#body(kind, values, pointer(path, 'body')) };
      default:
        return this.#options(values, path);
    }
  }
}
