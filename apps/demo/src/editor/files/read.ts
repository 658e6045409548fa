import type { Vec2 } from '@isofield/field';
import { parseScene } from '@isofield/scene';
import { getNodeValue, parseTree } from 'jsonc-parser';
import { typeOfValue } from '../graph/edits.ts';
import {
  EMPTY_GRAPH,
  type Graph,
  type GraphNode,
  isList,
  isRecord,
  listIn,
  lookUp,
  MAX_NODES,
  newId,
  type OwnShape,
  SCENE,
  type Value,
  type Values,
  type Wire,
} from '../graph/graph.ts';
import { BUILT_IN, INSTANCES, kindOf, OWN } from '../graph/kinds.ts';
import { layOut } from '../graph/layout.ts';
import { partOf, type Slot } from '../graph/slots.ts';
import { findComments } from './comments.ts';
import { type Card, type Extras, pointer, readExtras } from './extras.ts';

const recordIn = (value: unknown): Values => (isRecord(value) ? value : {});

/** Takes a scene file apart into nodes. `parseScene` has checked all of it but the `editor` key. */
class Reader {
  readonly nodes = new Map<string, GraphNode>();
  readonly positions = new Map<string, Vec2>();
  readonly shapes: Map<string, OwnShape>;
  /** The node at each pointer. */
  readonly ids = new Map<string, string>();
  readonly #cards: Map<string, Card>;
  readonly #written = new Map<string, unknown>();

  constructor(
    private readonly file: Values,
    { nodes, kernels, spare }: Extras,
  ) {
    this.#cards = new Map(nodes.flatMap((card) => card.paths.map((path) => [path, card])));
    const textOf = (shape: string) => kernels.find(({ name }) => name === shape)?.text;
    const shapes = Object.entries(recordIn(file.shapes));
    this.shapes = new Map(
      shapes.map(([name, entry]) => [name, { declaration: recordIn(entry), text: textOf(name) }]),
    );

    this.#node('', file, SCENE, () => this.#options(SCENE, file, ''));
    for (const name in recordIn(file.fields)) this.#field(name, '');
    for (const expression in recordIn(file.expressions)) this.#changing({ expression }, '');
    for (const param in recordIn(file.params)) this.#changing({ param }, '');
    for (const [index, { kind, value }] of spare.entries()) {
      if (BUILT_IN.get(kind)?.group !== 'paint' && kind !== 'time')
        throw new Error(`editor.spare: “${kind}” is not paint or the time.`);
      try {
        this.#plain(kind, recordIn(value), `/editor/spare/${index}`);
      } catch (cause) {
        throw new Error(`editor.spare: entry ${index} is damaged. Take it out to open the rest.`, { cause });
      }
    }
  }

  /** Makes the node at a pointer, unless it was made there already, or alike at another pointer of its card. */
  #node(path: string, json: unknown, kind: string, read: () => Values, name?: string): Wire {
    const card = this.#cards.get(path);
    const isTwin = (other: string) =>
      this.ids.has(other) && JSON.stringify(this.#written.get(other)) === JSON.stringify(json);
    const known = this.ids.get(path) ?? this.ids.get(card?.paths.find(isTwin) ?? path);
    if (known) {
      this.ids.set(path, known);
      return { wire: known };
    }
    if (this.nodes.size >= MAX_NODES)
      throw new RangeError(`The editor holds at most ${MAX_NODES} nodes. Instances count as one.`);
    const values = read();
    const id = kind === SCENE ? SCENE : newId();
    const source = kind === 'outline' ? card?.source : undefined;
    this.nodes.set(id, {
      kind,
      values,
      name: card && !kind.startsWith('param:') ? card.name : name,
      note: card?.note,
      source,
      ...(card?.isArtwork && { isArtwork: true }),
    });
    if (card?.at) this.positions.set(id, card.at);
    this.ids.set(path, id);
    this.#written.set(path, json);
    return { wire: id };
  }

  #plain(kind: string, json: Values, path: string): Wire {
    return this.#node(path, json, kind, () => this.#options(kind, json, path));
  }

  #options(kind: string, json: Values, path: string): Values {
    const given = Object.entries(kindOf(this, { kind }).slots).filter(([name]) => json[name] !== undefined);
    return Object.fromEntries(
      given.map(([name, slot]) => [name, this.#value(slot, json[name] ?? null, pointer(path, name))]),
    );
  }

  #value(slot: Slot, json: Value, path: string): Value | undefined {
    if (slot.holds === 'data' || slot.holds === 'image') return json;
    if (isList(json)) return this.#list(slot, json, path);
    if (slot.holds !== 'wire') return isRecord(json) && !('each' in json) ? this.#changing(json, path) : json;
    const [type] = slot.accepts;
    if (type !== 'field') return this.#plain(type, recordIn(json), path);
    if (isRecord(json) && 'field' in json) return this.#plain('layer', json, path);
    // This is how an operand with no wire is written.
    const isNothing = isRecord(json) && json.type === 'union' && listIn(json.of).length === 0;
    return isNothing && this.#cards.size > 0 && !this.#cards.has(path) ? undefined : this.#field(json, path);
  }

  #list(slot: Slot, json: readonly Value[], path: string, skipped = 0): Value[] {
    return json
      .slice(skipped)
      .map((part, index) => this.#value(partOf(slot, index), part, pointer(path, index + skipped)))
      .filter((part) => part !== undefined);
  }

  #field(json: Value | undefined, path: string, name?: string): Wire {
    if (typeof json === 'string')
      return this.#field(recordIn(this.file.fields)[json], pointer('/fields', json), json);
    const entry = recordIn(json);
    const isMany = entry.type === 'instances';
    const type = String(isMany ? entry.of : entry.type);
    const kind = (isMany ? INSTANCES : '') + (this.shapes.has(type) ? OWN : '') + type;
    const { slots, field } = kindOf(this, { kind });
    const read = (): Values => {
      if (field?.takes !== 'chain') return this.#options(kind, entry, path);
      const [operands, at] = [listIn(entry.of), pointer(path, 'of')];
      return {
        of: this.#value(slots.of, operands[0], pointer(at, 0)),
        with: this.#list(slots.with, operands, at, 1),
        ...this.#options(kind, { ...entry, of: undefined }, path),
      };
    };
    return this.#node(path, json, kind, read, name);
  }

  /** A fill, a parameter or an expression. */
  #changing(json: Values, path: string, name?: string): Wire {
    const { type, param, expression } = json;
    if (type) return this.#plain(`fill:${type}`, json, path);
    if (param === 'time') return this.#plain('time', json, this.#cards.has(path) ? path : '/time');
    if (typeof param === 'string') return this.#param(param);
    if (typeof expression === 'string')
      return this.#changing(
        recordIn(recordIn(this.file.expressions)[expression]),
        pointer('/expressions', expression),
        expression,
      );
    const [called] = Object.keys(json);
    const kind = `function:${called}`;
    const slots = Object.entries(lookUp(BUILT_IN, kind).slots);
    const [given, at] = [json[called] ?? null, pointer(path, called)];
    const operand = (slot: Slot, index: number) => {
      if (slots.length === 1) return this.#value(slot, given, at);
      return slot.holds === 'list'
        ? this.#list(slot, listIn(given), at, index)
        : this.#value(slot, listIn(given)[index], pointer(at, index));
    };
    const read = () => Object.fromEntries(slots.map(([key, slot], index) => [key, operand(slot, index)]));
    return this.#node(path, json, kind, read, name);
  }

  #param(name: string): Wire {
    const entry = recordIn(this.file.params)[name];
    const values = isRecord(entry) && 'default' in entry ? { ...entry } : { default: entry };
    const type = isRecord(values.default) ? 'packed' : typeOfValue(values.default);
    return this.#node(pointer('/params', name), entry, `param:${type}`, () => values, name);
  }
}

/** Each comment becomes a note on the innermost node around it. */
function addComments({ nodes, ids }: Reader, text: string): void {
  for (let { path, comment } of findComments(text)) {
    while (!ids.has(path)) path = path.slice(0, path.lastIndexOf('/'));
    const id = lookUp(ids, path);
    const node = lookUp(nodes, id);
    nodes.set(id, { ...node, note: node.note ? `${node.note}\n${comment}` : comment });
  }
}

/** Reads any scene file. It throws what is wrong with one, and where. */
export function readGraph(text: string, title = EMPTY_GRAPH.title): Graph {
  parseScene(text);
  const json = text.replace(/^\uFEFF/, '');
  const tree = parseTree(json, [], { allowTrailingComma: true });
  // These objects inherit nothing, so any name is a safe key.
  const file: Values = tree && getNodeValue(tree);
  const extras = readExtras(file.editor);
  const reader = new Reader(file, extras);
  addComments(reader, json);
  const { ids, positions, shapes } = reader;
  // In the order in which they were saved.
  const order = [...extras.nodes.flatMap(({ paths }) => ids.get(paths[0]) ?? []), ...reader.nodes.keys()];
  const nodes = new Map(order.map((id) => [id, lookUp(reader.nodes, id)]));
  const graph: Graph = {
    title: extras.title ?? title,
    duration: extras.duration ?? EMPTY_GRAPH.duration,
    nodes,
    positions,
    shapes,
    files: new Map(extras.files.map(({ name, data }) => [name, data])),
    schema: typeof file.$schema === 'string' ? file.$schema : undefined,
  };
  return positions.size === nodes.size ? graph : layOut(graph);
}
