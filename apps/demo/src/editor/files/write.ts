import pretty from 'json-stringify-pretty-compact';
import {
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
import { type Kind, kindOf } from '../graph/kinds.ts';
import { filesOf } from '../graph/source.ts';
import { inputsOf } from '../graph/wires.ts';
import { type Card, EXTRAS_VERSION, pointer } from './extras.ts';
import { MAX_FILE_BYTES } from './size.ts';

const NOTHING = { type: 'union', of: [] };

/** Deeper nodes get a name, which keeps a file's indentation small. */
const LONGEST_PATH = 24;

type Library = 'fields' | 'expressions' | 'params';

const LIBRARIES: Partial<Record<Kind['family'], Library>> = {
  field: 'fields',
  instances: 'fields',
  function: 'expressions',
  param: 'params',
};

const unlessEmpty = <Item>(list: Item[]) => (list.length > 0 ? list : undefined);

/** Writes each node where it is used, or under a name if it has one or is not used exactly once. */
class Writer {
  readonly libraries: Record<Library, Map<string, Value>> = {
    fields: new Map(),
    expressions: new Map(),
    params: new Map(),
  };
  readonly paths = new Map<string, string[]>();
  readonly uses = new Map<string, number>();
  /** Each own shape's `type`, which must not hide a built-in kind that is in use. */
  readonly types = new Map<string, string>();
  readonly #names = new Map<string, string>();
  readonly #taken = new Set<string>();
  readonly #wanted = new Set<string | undefined>();

  constructor(private readonly graph: Graph) {
    const kinds = new Set(['union']);
    for (const node of graph.nodes.values()) {
      for (const { from } of inputsOf(node)) this.uses.set(from, (this.uses.get(from) ?? 0) + 1);
      this.#wanted.add(node.name);
      kinds.add(node.kind.replace(/^instances:/, ''));
    }
    for (const name of graph.shapes.keys())
      this.types.set(
        name,
        freeName(name, (type) => kinds.has(type) || (type !== name && graph.shapes.has(type))),
      );
  }

  /** What stands for a node at a pointer. */
  use(id: string, path: string): Value {
    const node = lookUp(this.graph.nodes, id);
    const kind = kindOf(this.graph, node);
    const library = LIBRARIES[kind.family];
    const isPlain = !node.name && !node.source && !kind.own && this.uses.get(id) === 1;
    if (!library || (isPlain && path.split('/').length < LONGEST_PATH)) return this.#write(id, path);
    let name = this.#names.get(id);
    if (name === undefined) {
      const isTaken = (other: string) =>
        this.#taken.has(`${library}/${other}`) || (other !== node.name && this.#wanted.has(other));
      name = freeName(node.name ?? node.source?.type ?? kind.name, isTaken);
      this.#names.set(id, name);
      this.#taken.add(`${library}/${name}`);
      const entry = this.#write(id, pointer(`/${library}`, name));
      this.libraries[library].set(name, entry);
    }
    return library === 'fields' ? name : library === 'params' ? { param: name } : { expression: name };
  }

  #value(value: Value, path: string): Value {
    if (isWire(value)) return this.use(value.wire, path);
    return isList(value) ? value.map((part, index) => this.#value(part, pointer(path, index))) : value;
  }

  #options(values: Values, path: string): Values {
    const given = Object.entries(values).filter((entry): entry is [string, Value] => entry[1] !== undefined);
    return Object.fromEntries(given.map(([name, value]) => [name, this.#value(value, pointer(path, name))]));
  }

  #write(id: string, path: string): Value {
    this.paths.set(id, [...(this.paths.get(id) ?? []), path]);
    const node = lookUp(this.graph.nodes, id);
    const { family, name, slots, field, own } = kindOf(this.graph, node);
    const values = Object.fromEntries(Object.keys(slots).map((key) => [key, node.values[key]]));
    const type = own ? this.types.get(name) : name;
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
        const operands = Object.entries(values).flatMap(([key, value = 0]) =>
          slots[key].holds === 'list' ? listIn(value) : [value],
        );
        return this.#options({ [name]: Object.keys(slots).length === 1 ? operands[0] : operands }, path);
      }
      case 'param':
        return (values.min ?? values.max) === undefined ? (values.default ?? 0) : this.#options(values, path);
      case 'time':
        return { param: 'time' };
      case 'fill':
        return { type, ...this.#options(values, path) };
      case 'layer': {
        const { field: painted = NOTHING, ...paint } = values;
        return this.#options({ ...paint, field: painted }, path);
      }
      default:
        return this.#options(values, path);
    }
  }
}

const toRecord = <Item>(entries: Iterable<readonly [string, Item]>) => {
  const list = unlessEmpty([...entries]);
  return list && Object.fromEntries(list);
};

/** A graph as the JSON of an ordinary scene file. Of its fonts and pictures, only those in use are written. */
export function writeGraph(graph: Graph) {
  const writer = new Writer(graph);
  const { background, layers } = writer.use(SCENE, '') as Values;
  const spare: { kind: string; value: Value }[] = [];
  for (const [id, node] of graph.nodes) {
    if (id === SCENE || writer.uses.has(id)) continue;
    const value = writer.use(id, `/editor/spare/${spare.length}`);
    if (!LIBRARIES[kindOf(graph, node).family]) spare.push({ kind: node.kind, value });
  }
  const cards = Array.from(graph.nodes, ([id, { name, note, source, isArtwork }]): Card => {
    return {
      paths: lookUp(writer.paths, id),
      at: [...lookUp(graph.positions, id)],
      name,
      note,
      source,
      isArtwork,
    };
  });
  const shapes = Array.from(graph.shapes, ([name, shape]) => ({
    name: lookUp(writer.types, name),
    ...shape,
  }));
  const files = [...graph.files].filter(([name]) =>
    cards.some(({ source }) => filesOf(source).includes(name)),
  );
  return {
    $schema: graph.schema,
    version: 1,
    background,
    params: toRecord(writer.libraries.params),
    shapes: toRecord(shapes.map(({ name, declaration }) => [name, declaration])),
    expressions: toRecord(writer.libraries.expressions),
    fields: toRecord(writer.libraries.fields),
    layers,
    editor: {
      version: EXTRAS_VERSION,
      title: graph.title,
      duration: graph.duration,
      nodes: cards,
      spare: unlessEmpty(spare),
      kernels: unlessEmpty(shapes.flatMap(({ name, text }) => (text === undefined ? [] : { name, text }))),
      files: unlessEmpty(files.map(([name, data]) => ({ name, data }))),
    },
  };
}

/** The text of a scene file, with no spaces to spare. */
export const toText = (graph: Graph) => JSON.stringify(writeGraph(graph));

/** A scene file for people to read, unless the spaces would take it past the limit. */
export function toFile(graph: Graph): Blob {
  const file = new Blob([pretty(writeGraph(graph), { maxLength: 110 }), '\n']);
  return file.size <= MAX_FILE_BYTES ? file : new Blob([toText(graph)]);
}
