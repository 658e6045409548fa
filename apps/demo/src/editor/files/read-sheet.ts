// Takes the scene of a file, or one of its components, apart into nodes. All but the `editor` key has been checked.
import type { Vec2 } from '@isofield/field';
import { BUILT_IN, FORMULA, INSTANCES, OWN, readsOf } from '../graph/catalogue.ts';
import { typeOfValue } from '../graph/edits.ts';
import { nameIn, piecesOf, socketOf } from '../graph/formula/body.ts';
import { kindOfFormula } from '../graph/formula/kind.ts';
import {
  type Formula,
  type Frame,
  type Graph,
  type GraphNode,
  isInput,
  isList,
  isParam,
  isRecord,
  listIn,
  lookUp,
  MAX_NODES,
  newId,
  SCENE,
  type Sheet,
  type Value,
  type Values,
  type Wire,
} from '../graph/graph.ts';
import { canScale, USE } from '../graph/interface.ts';
import { kindOf, noValues } from '../graph/kinds.ts';
import { partOf, type Slot, takesMany, type WireType } from '../graph/slots.ts';
import { TEXTURE } from '../graph/textures.ts';
import { type Card, pointer } from './extras.ts';
import { gatherFormula, matchFormula } from './read-formula.ts';
import { unwrapUse } from './scaled-use.ts';

export const recordIn = (value: unknown): Values => (isRecord(value) ? value : {});

/** What all the sheets of a file are read with. */
export interface Context extends Pick<Graph, 'shapes' | 'components'> {
  readonly file: Values;
  /** By each of its pointers. */
  readonly cards: ReadonlyMap<string, Card>;
  /** Reads a component into `components`, unless it is there. It says whether the file has one of that name. */
  need(name: string): boolean;
}

export class SheetReader implements Sheet {
  readonly nodes = new Map<string, GraphNode>();
  readonly positions = new Map<string, Vec2>();
  readonly frames = new Map<string, Frame>();
  /** The node at each pointer. */
  readonly ids = new Map<string, string>();
  readonly #written = new Map<string, unknown>();
  readonly #firstPaths = new Map<string, string>();
  /** The named expressions that are now within a formula. */
  readonly #takenIn = new Set<string>();

  /** `scope` is the file or a component's entry, and `root` is the pointer to that. */
  constructor(
    private readonly context: Context,
    private readonly scope: Values,
    private readonly root: string,
  ) {}

  readScene(): void {
    this.#plain(SCENE, { layers: [], ...this.scope }, this.root);
    this.#readNamed();
  }

  readComponent(gives: WireType, holdings: (input: string) => WireType): void {
    const { inputs, body = null, help } = this.scope;
    for (const [name, entry = null] of Object.entries(recordIn(inputs))) {
      const kind = `input:${holdings(name)}`;
      const declared =
        isRecord(entry) && 'default' in entry && !('type' in entry) ? entry : { default: entry };
      const path = pointer(`${this.root}/inputs`, name);
      this.#node(path, entry, kind, () => this.#options(kind, declared, path), name);
    }
    const kind = `output:${gives}`;
    const { layers, value } = lookUp(BUILT_IN, kind).slots;
    const path = `${this.root}/body`;
    const read = () =>
      layers ? { layers: this.#body(layers, body, path) } : { value: this.#value(value, body, path) };
    this.#node(this.root, body, kind, () => ({ ...read(), help }));
    this.#readNamed();
  }

  /** A node that nothing uses, and that has no list of its own in a file. */
  readSpare(kind: string, json: unknown, path: string): void {
    if (kind === 'group') this.#part(recordIn(json), path);
    else this.#plain(kind, recordIn(json), path);
  }

  readParam(name: string): Wire {
    const entry = recordIn(this.context.file.params)[name];
    const path = pointer(`${this.root}/params`, name);
    if (recordIn(entry).type === 'texture')
      return this.#node(path, entry, TEXTURE, () => ({ default: recordIn(entry).default }), name);
    const { unit, step } = this.context.cards.get(path) ?? {};
    const values = isRecord(entry) && 'default' in entry ? { ...entry } : { default: entry };
    const type = isRecord(values.default) ? 'packed' : typeOfValue(values.default);
    return this.#node(path, entry, `param:${type}`, () => ({ ...values, unit, step }), name);
  }

  #readNamed(): void {
    for (const name in recordIn(this.scope.fields)) this.#named('fields', name);
    for (const name in recordIn(this.scope.groups)) this.#named('groups', name);
    // One that another uses is read with that, which may take it in.
    const entries = recordIn(this.scope.expressions);
    const used = new Set(piecesOf({ body: 0, parts: entries }).map((json) => nameIn(json, 'expression')));
    for (const expression in entries)
      if (!used.has(expression) && !this.#takenIn.has(expression)) this.#changing({ expression }, '');
  }

  /** The union or the group that only holds a body's parts together has no card, and is the output itself. */
  #body(slot: Slot, json: Value, path: string): Value[] {
    const { cards } = this.context;
    const { type, of, ...options } = recordIn(json);
    const isHolder = type === 'group' || (type === 'union' && cards.has(this.root));
    if (isHolder && Object.keys(options).length === 0 && !cards.has(path))
      return this.#list(slot, listIn(of), pointer(path, 'of'));
    return [this.#part(json, path, undefined, true)];
  }

  /** Makes the node at a pointer, unless it was made there already, or alike at another pointer of its card. */
  #node(
    path: string,
    json: unknown,
    kind: string,
    read: () => Values,
    name?: string,
    formula?: Formula,
  ): Wire {
    const card = this.context.cards.get(path);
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
    const id = path === this.root ? SCENE : newId();
    const source = kind === 'outline' ? card?.source : undefined;
    this.nodes.set(id, {
      kind,
      values,
      name: card && !isParam(kind) && !isInput(kind) ? card.name : name,
      note: card?.note,
      source,
      ...(formula && { formula }),
      ...(card?.isArtwork && { isArtwork: true }),
    });
    if (card?.at) this.positions.set(id, card.at);
    this.ids.set(path, id);
    this.#written.set(path, json);
    return { wire: id };
  }

  #plain(kind: string, json: Values, path: string, name?: string): Wire {
    return this.#node(path, json, kind, () => this.#options(kind, json, path), name);
  }

  #options(kind: string, json: Values, path: string): Values {
    const { slots } = kindOf(this.context, { kind });
    const given = Object.entries(slots).filter(([name]) => json[name] !== undefined);
    const values = given.map(([name, slot]) => [
      name,
      this.#value(slot, json[name] ?? null, pointer(path, name)),
    ]);
    return { ...noValues(slots), ...Object.fromEntries(values) };
  }

  #value(slot: Slot, json: Value, path: string): Value | undefined {
    if (slot.holds === 'data' || (slot.holds === 'image' && !nameIn(json, 'param'))) return json;
    if (isList(json)) return this.#list(slot, json, path);
    if (takesMany(slot)) return [this.#value(partOf(slot, 0), json, path) ?? null];
    const [type] = slot.accepts;
    const mayBeField = slot.accepts.includes('field') && (typeof json === 'string' || recordIn(json).type);
    const isValue = slot.holds === 'wire' ? type === 'point' : !mayBeField;
    if (isValue) return isRecord(json) && !('each' in json) ? this.#changing(json, path) : json;
    if (!slot.accepts.includes('field')) return this.#plain(type, recordIn(json), path);
    // This is how an operand with no wire is written.
    const { cards } = this.context;
    const isNothing = isRecord(json) && json.type === 'union' && listIn(json.of).length === 0;
    if (isNothing && cards.size > 0 && !cards.has(path)) return undefined;
    return this.#part(json, path, undefined, slot.accepts.includes('layer'));
  }

  #list(slot: Slot, json: readonly Value[], path: string, skipped = 0): Value[] {
    return json
      .slice(skipped)
      .map((part, index) => this.#value(partOf(slot, index), part, pointer(path, index + skipped)))
      .filter((part) => part !== undefined);
  }

  #named(library: 'fields' | 'groups', name: string): Wire {
    return this.#part(
      recordIn(this.scope[library])[name],
      pointer(`${this.root}/${library}`, name),
      name,
      library === 'groups',
    );
  }

  #input(name: Value): Wire {
    return { wire: lookUp(this.ids, pointer(`${this.root}/inputs`, String(name))) };
  }

  /** One node for a use and what places it, unless those have been edited into something more. */
  #scaledUse(json: Values, path: string, name?: string): Wire | undefined {
    const { use, at, placement } = unwrapUse(json, path);
    const kind = USE + use.type;
    if (
      !placement.has('scale') ||
      (use.center ?? use.rotation) !== undefined ||
      !this.context.need(String(use.type))
    )
      return undefined;
    const { slots, gives } = kindOf(this.context, { kind });
    if (!canScale(slots) || (gives === 'layer') !== (json.type === 'group')) return undefined;
    const read = () => {
      const placed = Array.from(placement, ([option, [value, where]]) => [
        option,
        this.#value(slots[option], value, where),
      ]);
      return { ...this.#options(kind, use, at), ...Object.fromEntries(placed) };
    };
    return this.#node(path, json, kind, read, name);
  }

  /** A field, or where a layer stands also a layer or a group. */
  #part(json: Value | undefined, path: string, name?: string, isLayer = false): Wire {
    if (typeof json === 'string')
      return this.#named(
        isLayer && Object.hasOwn(recordIn(this.scope.groups), json) ? 'groups' : 'fields',
        json,
      );
    const entry = recordIn(json);
    const scaled = this.context.cards.get(path)?.isScaledUse && this.#scaledUse(entry, path, name);
    if (scaled) return scaled;
    if (entry.type === undefined && entry.input) return this.#input(entry.input);
    if (entry.type === undefined && isLayer) return this.#plain('layer', entry, path);
    if (this.context.need(String(entry.type))) return this.#plain(USE + entry.type, entry, path, name);
    const isMany = entry.type === 'instances';
    const type = String(isMany ? entry.of : entry.type);
    const kind = (isMany ? INSTANCES : '') + (this.context.shapes.has(type) ? OWN : '') + type;
    const { slots, field } = kindOf(this.context, { kind });
    if (field?.takes !== 'chain') return this.#plain(kind, entry, path, name);
    const [operands, at] = [listIn(entry.of), pointer(path, 'of')];
    const read = () => ({
      of: this.#value(slots.of, operands[0], pointer(at, 0)),
      with: this.#list(slots.with, operands, at, 1),
      ...this.#options(kind, { ...entry, of: undefined }, path),
    });
    return this.#node(path, json, kind, read, name);
  }

  /** A fill, a parameter, an input, an expression or a use that gives a value. */
  #changing(json: Values, path: string, name?: string): Wire {
    const { type, param, input, expression } = json;
    if (type) return this.#plain((this.context.need(String(type)) ? USE : 'fill:') + type, json, path, name);
    if (input) return this.#input(input);
    if (param === 'time')
      return this.#plain('time', json, this.context.cards.has(path) ? path : `${this.root}/time`);
    if (typeof param === 'string') return this.readParam(param);
    if (typeof expression === 'string')
      return this.#changing(
        recordIn(recordIn(this.scope.expressions)[expression]),
        pointer(`${this.root}/expressions`, expression),
        expression,
      );
    return this.#formula(json, path, name) ?? this.#function(json, path, name);
  }

  #formula(json: Values, path: string, name?: string): Wire | undefined {
    if (this.ids.has(path)) return { wire: lookUp(this.ids, path) };
    const { cards } = this.context;
    const card = cards.get(path);
    const saved = card?.formula as Formula | undefined;
    if (card && !saved) return undefined;
    const library = {
      entries: recordIn(this.scope.expressions),
      path: `${this.root}/expressions`,
      // A formula would keep a file of version 1 from opening in the first release once it is saved.
      gathersTime: this.context.file.version !== 1 && !this.root,
      hasCard: (at: string) => cards.has(at),
      isVaryingUse: (part: Value | undefined) => this.#isVaryingUse(recordIn(part)),
    };
    const isLong = saved !== undefined && saved.body === undefined;
    const found = (saved && matchFormula(saved, json, path)) ?? gatherFormula(json, path, library, isLong);
    if (!found) return undefined;
    for (const taken of found.taken) this.#takenIn.add(taken);
    const formula = isLong && saved.mistake ? { ...found.formula, ...saved } : found.formula;
    const { slots } = kindOfFormula(formula);
    const read = () =>
      Object.fromEntries(
        Array.from(found.inputs, ([free, [value, at]]) => [
          socketOf(free),
          this.#value(slots[socketOf(free)], value, at),
        ]),
      );
    return this.#node(path, json, FORMULA, read, name, formula);
  }

  #isVaryingUse({ type }: Values): boolean {
    const { context } = this;
    if (typeof type !== 'string' || !context.need(type)) return false;
    const nodes = [...lookUp(context.components, type).nodes.values()];
    return nodes.some((node) => readsOf({ ...node, kind: kindOf(context, node) }));
  }

  #function(json: Values, path: string, name?: string): Wire {
    const [called] = Object.keys(json);
    const kind = lookUp(BUILT_IN, `function:${called}`);
    const slots = Object.entries(kind.slots);
    const [given, at] = [json[called] ?? null, pointer(path, called)];
    const operand = (slot: Slot, index: number) => {
      if (slots.length === 1) return this.#value(slot, given, at);
      return slot.holds === 'list'
        ? this.#list(slot, listIn(given), at, index)
        : this.#value(slot, listIn(given)[index], pointer(at, index));
    };
    const read = () =>
      kind.function?.named
        ? this.#options(kind.id, recordIn(given), at)
        : Object.fromEntries(slots.map(([key, slot], index) => [key, operand(slot, index)]));
    // One node will do for the position or the cell, wherever a file that has no cards reads it.
    const isSource = slots.length === 0 && !name && !this.context.cards.has(path);
    const own = isSource ? `${this.root}/${called}` : this.#firstPath(json, path, name);
    return this.#node(own, json, kind.id, read, name);
  }

  /**
   * A component that was written by code repeats such steps as the x of an input wherever it needs them. One with no
   * number of its own has nothing to edit, so a single node will do for all.
   */
  #firstPath(json: Values, path: string, name?: string): string {
    const isBare = (part: Value | undefined): boolean =>
      isList(part)
        ? part.every(isBare)
        : isRecord(part) && ('input' in part || Object.values(part).every(isBare));
    if (!this.root || name || this.context.cards.has(this.root) || !isBare(json)) return path;
    const text = JSON.stringify(json);
    this.#firstPaths.set(text, this.#firstPaths.get(text) ?? path);
    return lookUp(this.#firstPaths, text);
  }
}
