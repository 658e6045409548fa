import type { Color, Texels } from '@isofield/field';
import { gridShapeDefinition, operandsTaken, optionNames } from '@isofield/field/internal/options';
import type { Definition } from '@isofield/field/internal/tree';
import { colorArguments } from '../../color.ts';
import { givenNames, type Item, isPacked, type Json, type JsonObject } from '../format.ts';
import { writeTexels } from '../texels.ts';
import type { KindWriter } from './kinds.ts';
import { writeOptions } from './values.ts';

/** Deeper parts are given names, which keeps the indentation small and the file open to any JSON parser. */
const MAX_INLINE_LEVELS = 12;

/** A field as it stands in its parent: in full, or by name. */
interface Written {
  readonly json: Json;
  readonly levels: number;
}

/** A node whose operands are being written. */
interface Visit {
  readonly item: Item;
  readonly operands: readonly Item[];
  readonly written: Written[];
}

const definitionOf = (item: Item) => item.definition as Definition;
const operandsOf = (item: Item) => (item.type === 'field' ? item.operands : []);

function optionsOf(item: Item): JsonObject {
  const { definition, options } = item;
  const names = optionNames(definitionOf(item));
  if (definition !== gridShapeDefinition) return writeOptions(options, names);
  return {
    ...writeOptions({ ...options, data: undefined } as Item['options'], names),
    data: writeTexels(options.data as Texels['data']),
  };
}

/** Writes a scene's fields, and gives a name to each that is used more than once. */
export class FieldWriter {
  /** The file's `fields`. Each comes after those that it uses. */
  readonly named = new Map<string, Json>();
  readonly #uses = new Map<Item, number>();
  readonly #written = new Map<Item, Written>();
  readonly #reserved = new Set<string | undefined>();
  readonly #lastSuffix = new Map<string, number>();
  readonly #colors = new Set<unknown>();

  constructor(
    private readonly kinds: KindWriter,
    roots: readonly Item[],
  ) {
    const pending = [...roots];
    for (let item = pending.pop(); item; item = pending.pop()) {
      const uses = this.#uses.get(item) ?? 0;
      this.#uses.set(item, uses + 1);
      this.#reserved.add(givenNames.get(item));
      if (uses === 0) for (const operand of operandsOf(item)) pending.push(operand);
    }
  }

  /** Writes one of the roots. It keeps its own stack, because a tree can be far deeper than calls can go. */
  write(root: Item): Json {
    const top: Visit = { item: root, operands: [root], written: [] };
    const stack = [top];
    while (top.written.length === 0) {
      const { item, operands, written } = stack[stack.length - 1];
      const next = operands[written.length];
      if (!next) {
        stack.pop();
        stack[stack.length - 1].written.push(this.#finish(item, written));
        continue;
      }
      const known = this.#written.get(next);
      if (known) written.push(known);
      else stack.push({ item: next, operands: this.#unfold(next), written: [] });
    }
    return top.written[0].json;
  }

  #needsName(item: Item): boolean {
    return this.#uses.get(item) !== 1 || givenNames.has(item);
  }

  /** A node's operands, with a fold such as `acc = union([acc, next])` as the one list that it equals. */
  #unfold(item: Item): Item[] {
    const steps = [item];
    for (let [inner] = operandsOf(item); inner && this.#continues(item, inner); [inner] = operandsOf(inner)) {
      steps.push(inner);
    }
    return steps.reverse().flatMap((step, index) => operandsOf(step).slice(index === 0 ? 0 : 1));
  }

  #continues(fold: Item, inner: Item): boolean {
    return (
      ['list', 'chain'].includes(operandsTaken(definitionOf(fold))) &&
      inner.definition === fold.definition &&
      !this.#needsName(inner) &&
      JSON.stringify(optionsOf(inner)) === JSON.stringify(optionsOf(fold))
    );
  }

  #finish(item: Item, operands: readonly Written[]): Written {
    const json = writeNode(item, this.kinds.typeOf(definitionOf(item)), operands);
    this.#check(item);
    const levels = 1 + operands.reduce((most, operand) => Math.max(most, operand.levels), 0);
    if (levels < MAX_INLINE_LEVELS && !this.#needsName(item)) return { json, levels };
    const name = this.#nameFor(item);
    const reference = { json: name, levels: 0 };
    this.named.set(name, json);
    this.#written.set(item, reference);
    return reference;
  }

  /** Refuses what could not be read back. */
  #check({ definition, options: { color } }: Item): void {
    if (color === undefined || Array.isArray(color) || isPacked(color) || this.#colors.has(color)) return;
    colorArguments(`${definition.name}: color`, color as Color);
    this.#colors.add(color);
  }

  #nameFor(item: Item): string {
    const given = givenNames.get(item);
    if (given !== undefined && !this.named.has(given)) return given;
    const { id } = item.options;
    const stem = given ?? (typeof id === 'string' && id ? id : undefined);
    const isFree = (name: string) => !this.named.has(name) && !this.#reserved.has(name);
    if (stem !== undefined && isFree(stem)) return stem;
    const prefix = stem ?? item.definition.name;
    let suffix = this.#lastSuffix.get(prefix) ?? 0;
    do suffix++;
    while (!isFree(prefix + suffix));
    this.#lastSuffix.set(prefix, suffix);
    return prefix + suffix;
  }
}

function writeNode(item: Item, type: string, operands: readonly Written[]): JsonObject {
  if (item.type === 'instances') return { type: 'instances', of: type, ...optionsOf(item) };
  const node = { type, ...optionsOf(item) };
  const taken = operandsTaken(definitionOf(item));
  if (taken === 'none') return node;
  return { ...node, of: taken === 'one' ? operands[0].json : operands.map(({ json }) => json) };
}
