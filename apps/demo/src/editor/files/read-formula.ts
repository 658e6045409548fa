// Finds Formula nodes in a file's expressions: those that were saved as such, and arithmetic that reads better as a line.
import { RESERVED } from '../exports/syntax.ts';
import { BUILT_IN, type Kind, readsOf } from '../graph/catalogue.ts';
import { type Applied, appliedIn, apply, nameIn, piecesOf, writeApplied } from '../graph/formula/body.ts';
import { axisIn, toLine } from '../graph/formula/print.ts';
import { type Formula, freeName, isList, isRecord, type Value, type Values } from '../graph/graph.ts';
import { pointer } from './extras.ts';

/** A formula, and the JSON that stands for each of its free names with the pointer to that. */
export interface Found {
  readonly formula: Formula;
  readonly inputs: ReadonlyMap<string, readonly [json: Value, path: string]>;
  /** The file's named expressions that it has taken in. */
  readonly taken: ReadonlySet<string>;
}

/** The named expressions of a sheet, and the pointer to them. */
export interface Library {
  readonly entries: Values;
  readonly path: string;
  /** Whether steps that follow the time are gathered too. */
  readonly gathersTime: boolean;
  hasCard(path: string): boolean;
  /** Whether some JSON is a use of a component that reads the place. */
  isVaryingUse(json: Value | undefined): boolean;
}

/** An expression of more functions than this is one node, whatever they are. */
const MOST_NODES = 150;
/** Fewer functions than this read well enough as nodes. */
const FEWEST_IN_A_LINE = 2;
const LONGEST_LINE = 2000;
/** What is nested deeper than this in a long formula becomes a named part of it. */
const DEEPEST = 32;

/** Words that mean something else in a line. */
const isReserved = (word: string) =>
  /^(x|y|time|Math|PI|E|LN\d+|LOG\d+E|SQRT[\d_]+)$/.test(word) ||
  RESERVED.includes(word) ||
  BUILT_IN.has(`function:${word}`);

/** The free name for what a function gives. */
const wordFor = (kind?: Kind) =>
  kind?.name === 'fieldValue' ? 'distance' : (kind?.function?.group ?? 'value');

/** A formula that was saved, unless the file has since been edited to say something else. */
export function matchFormula(formula: Formula, json: Value, path: string): Found | undefined {
  const inputs = new Map<string, [Value, string]>();
  function matches(wanted: Value | undefined, given: Value | undefined, at: string): boolean {
    const name = nameIn(wanted, 'input');
    if (name !== undefined && given !== undefined) {
      if (!inputs.has(name)) inputs.set(name, [given, at]);
      return JSON.stringify(inputs.get(name)?.[0]) === JSON.stringify(given);
    }
    if (isList(wanted))
      return (
        isList(given) &&
        given.length === wanted.length &&
        wanted.every((part, index) => matches(part, given[index], pointer(at, index)))
      );
    if (!isRecord(wanted)) return wanted === given;
    const keys = Object.keys(wanted);
    return (
      isRecord(given) &&
      Object.keys(given).length === keys.length &&
      keys.every((key) => matches(wanted[key], given[key], pointer(at, key)))
    );
  }
  const isSelfContained = piecesOf(formula).every(
    (piece) =>
      !isRecord(piece) || appliedIn(piece) || nameIn(piece, 'input') || nameIn(piece, 'param') === 'time',
  );
  const isSame = isSelfContained && appliedIn(formula.body) && matches(formula.body, json, path);
  return isSame ? { formula, inputs, taken: new Set() } : undefined;
}

/** Takes functions into a formula, and gives a free name to all else. */
class Gathering implements Found {
  readonly inputs = new Map<string, [Value, string]>();
  readonly taken = new Set<string>();
  readonly formula: Formula;
  /** How many functions it has, but for x and y. */
  size = 0;
  readsPlace = false;
  readsTime = false;
  readonly #parts = new Map<string, Value>();
  readonly #names = new Map<string, string>();

  /** A `whole` one takes every function, and the named expressions too. Any other takes only arithmetic. */
  constructor(
    json: Value,
    private readonly root: string,
    private readonly library: Library,
    private readonly isWhole: boolean,
  ) {
    const body = this.#take(json, root);
    const line = this.#parts.size === 0 && this.size < LONGEST_LINE ? toLine(body) : undefined;
    const text = line && line.length <= LONGEST_LINE ? line : undefined;
    this.formula = text ? { text, body } : { body, isLong: true, parts: Object.fromEntries(this.#parts) };
  }

  /** The position or the cell, or an axis of one, whatever names the file gives them. */
  #source(json: Value | undefined, names: string[] = []): [Value, string[]] | undefined {
    const name = nameIn(json, 'expression');
    if (name !== undefined)
      return this.library.hasCard(pointer(this.library.path, name))
        ? undefined
        : this.#source(this.library.entries[name], [...names, name]);
    const { kind, values } = appliedIn(json) ?? {};
    if (kind && Object.keys(kind.slots).length === 0) return [apply(kind.name), names];
    const point =
      kind?.name === 'xOf' || kind?.name === 'yOf' ? this.#source(values?.point, names) : undefined;
    return kind && point && [apply(kind.name, { point: point[0] }), point[1]];
  }

  /** What has colours, keys or options is better edited on a card of its own. */
  #wants({ kind, values }: Applied): boolean {
    const slots = Object.values(kind.slots);
    if (slots.some(({ accepts }) => accepts.includes('field'))) return false;
    if (this.isWhole) return true;
    const hasColor = Object.values(values).some((value) => typeof value === 'string');
    // A loop of the time itself is what Animate makes, and has its period on a slider.
    const isLoopApart = kind.slots.period && !(this.library.gathersTime && appliedIn(values.value));
    return kind.module === '@isofield/field/animate' && !hasColor && !kind.slots.key && !isLoopApart;
  }

  #take(json: Value, path: string, depth = 0): Value {
    if (isList(json)) return json.map((part, index) => this.#take(part, pointer(path, index), depth));
    if (!isRecord(json)) return json;
    if (path !== this.root && this.library.hasCard(path)) return this.#free(json, path);
    const source = this.#source(json);
    if (source) {
      this.readsPlace = true;
      for (const name of source[1]) this.taken.add(name);
      return source[0];
    }
    const name = nameIn(json, 'expression');
    if (name !== undefined) return this.#named(json, name, path);
    const applied = appliedIn(json);
    this.readsPlace ||= applied !== undefined && readsOf(applied) !== undefined;
    if (!applied || !this.#wants(applied)) return this.#free(json, path);
    this.size++;
    const at = pointer(path, applied.kind.name);
    const isApart = this.isWhole && depth === DEEPEST;
    const call = writeApplied(applied, (operand, key) =>
      this.#take(operand, key === undefined ? at : pointer(at, key), isApart ? 1 : depth + 1),
    );
    if (!isApart) return call;
    const isTaken = (taken: string) => this.#parts.has(taken) || taken in this.library.entries;
    const part = freeName(`part${this.#parts.size}`, isTaken);
    this.#parts.set(part, call);
    return { expression: part };
  }

  #named(json: Value, name: string, path: string): Value {
    const [entry = null, at] = [this.library.entries[name], pointer(this.library.path, name)];
    const applied = appliedIn(entry);
    this.readsPlace ||= applied !== undefined && readsOf(applied) !== undefined;
    if (!this.isWhole || !applied || !this.#wants(applied) || this.library.hasCard(at))
      return this.#free(json, path);
    if (!this.#parts.has(name)) this.#parts.set(name, this.#take(entry, at));
    this.taken.add(name);
    return json;
  }

  #free(json: Value, path: string): Value {
    const own = nameIn(json, 'param') ?? nameIn(json, 'input') ?? nameIn(json, 'expression');
    if (nameIn(json, 'param') === 'time') {
      this.readsTime = true;
      return json;
    }
    const named = nameIn(json, 'expression');
    this.readsPlace ||= this.library.isVaryingUse(named === undefined ? json : this.library.entries[named]);
    const key = own === undefined ? path : JSON.stringify(json);
    if (!this.#names.has(key)) {
      const word = (own ?? wordFor(appliedIn(json)?.kind)).replace(/\W+|^\d+/g, '') || 'value';
      const name = freeName(word, (taken) => this.inputs.has(taken) || isReserved(taken));
      this.#names.set(key, name);
      this.inputs.set(name, [json, path]);
    }
    return { input: this.#names.get(key) };
  }
}

/** One node for a function and what feeds it, if that is long and varies, or is arithmetic on the place or the time. */
export function gatherFormula(
  json: Value,
  path: string,
  library: Library,
  wasOne: boolean,
): Found | undefined {
  const whole = new Gathering(json, path, library, true);
  if (whole.size > 0 && (wasOne || (whole.readsPlace && whole.size > MOST_NODES))) return whole;
  const line = new Gathering(json, path, library, false);
  const isAxis = axisIn(line.formula.body) !== undefined;
  const isVarying = whole.readsPlace && line.size >= (line.readsPlace ? 1 : FEWEST_IN_A_LINE);
  const isTimed = library.gathersTime && line.readsTime && line.size >= FEWEST_IN_A_LINE;
  return isAxis || isVarying || isTimed ? line : undefined;
}
