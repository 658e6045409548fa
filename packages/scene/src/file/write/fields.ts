import type { Color, Texels } from '@isofield/field';
import { gridShapeDefinition, operandsTaken, optionNames } from '@isofield/field/internal/options';
import { type Definition, Node } from '@isofield/field/internal/tree';
import { colorArguments } from '../../color.ts';
import { originOf } from '../../components/placeholder.ts';
import { boundUseOf } from '../../components/uses.ts';
import { givenNames, type Item, isPacked, type Json, type JsonObject } from '../format.ts';
import { writeTexels } from '../texels.ts';
import type { KindWriter } from './kinds.ts';
import type { Names } from './names.ts';
import { inputNames, type ValueWriter } from './values.ts';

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

/** The fields that are written within one. Those of a use are its inputs. */
function operandsOf(item: Item): readonly Item[] {
  const use = boundUseOf(item);
  if (use)
    return inputNames(use).flatMap((name) =>
      use.inputs[name] instanceof Node ? [use.inputs[name] as Item] : [],
    );
  return item.type === 'field' ? item.operands : [];
}

/** Writes a scope's fields, and gives a name to each that is used more than once. */
export class FieldWriter {
  /** The scope's `fields`. Each comes after those that it uses. */
  readonly named = new Map<string, Json>();
  readonly #written = new Map<Item, Written>();
  readonly #colors = new Set<unknown>();

  constructor(
    private readonly kinds: KindWriter,
    private readonly values: ValueWriter,
    private readonly names: Names,
    private readonly counts: ReadonlyMap<object, number>,
  ) {}

  /** Like `write`, but never gives a name. */
  writeInFull(root: Item): Json {
    const json = this.write(root);
    return typeof json === 'string' ? (this.named.get(json) as Json) : json;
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
      const known = originOf(next) ? { json: this.values.write(next), levels: 0 } : this.#written.get(next);
      if (known) written.push(known);
      else stack.push({ item: next, operands: this.#unfold(next), written: [] });
    }
    return top.written[0].json;
  }

  #needsName(item: Item): boolean {
    return this.counts.get(item) !== 1 || givenNames.has(item);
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
      JSON.stringify(this.#optionsOf(inner)) === JSON.stringify(this.#optionsOf(fold))
    );
  }

  #finish(item: Item, operands: readonly Written[]): Written {
    const json = this.#writeNode(item, operands);
    const levels = 1 + operands.reduce((most, operand) => Math.max(most, operand.levels), 0);
    if (levels < MAX_INLINE_LEVELS && !this.#needsName(item)) return { json, levels };
    const name = this.names.claim(item, item.options.id, item.definition.name);
    const reference = { json: name, levels: 0 };
    this.named.set(name, json);
    this.#written.set(item, reference);
    return reference;
  }

  /** Refuses what could not be read back. */
  #check({ definition, options: { color } }: Item): void {
    if (color === undefined || Array.isArray(color) || isPacked(color) || this.#colors.has(color)) return;
    colorArguments(`${definition.name}: color`, color as Color, true);
    this.#colors.add(color);
  }

  #writeNode(item: Item, operands: readonly Written[]): JsonObject {
    const use = boundUseOf(item);
    const inputs = operands.values();
    if (use) return this.values.use(use, () => (inputs.next().value as Written).json);
    const type = this.kinds.typeOf(definitionOf(item));
    this.#check(item);
    if (item.type === 'instances') return { type: 'instances', of: type, ...this.#optionsOf(item) };
    const node = { type, ...this.#optionsOf(item) };
    const taken = operandsTaken(definitionOf(item));
    if (taken === 'none') return node;
    return { ...node, of: taken === 'one' ? operands[0].json : operands.map(({ json }) => json) };
  }

  #optionsOf(item: Item): JsonObject {
    const { definition, options } = item;
    const names = optionNames(definitionOf(item));
    if (definition !== gridShapeDefinition) return this.values.options(options, names);
    return {
      ...this.values.options({ ...options, data: undefined } as Item['options'], names),
      data: writeTexels(options.data as Texels['data']),
    };
  }
}
