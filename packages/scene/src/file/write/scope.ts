// Writes the file's own layers, or one component. Each has its own names for expressions, fields and groups.
import type { Field } from '@isofield/field';
import { ExpressionNode } from '@isofield/field/internal/options';
import { Node } from '@isofield/field/internal/tree';
import { INPUT_KEYS } from '../../components/inputs.ts';
import type { Component, InputInfo } from '../../components/types.ts';
import { boundUseOf } from '../../components/uses.ts';
import { GroupNode, type Member } from '../../group.ts';
import { LayerNode } from '../../layer.ts';
import { GROUP, LAYER, PATTERNS, type PaintOption, type PaintOptions } from '../../paint/declarations.ts';
import { type FillImage, isPattern } from '../../paint/fills.ts';
import { isTexture } from '../../textures/texture.ts';
import { FIRST_BLEND_MODES, givenNames, type Json, type JsonObject } from '../format.ts';
import { fitsFirstVersion, writeImage } from '../images.ts';
import type { Census } from './census.ts';
import { FieldWriter } from './fields.ts';
import type { FileWriter } from './file.ts';
import { Names } from './names.ts';
import { ValueWriter } from './values.ts';

export class ScopeWriter {
  readonly values: ValueWriter;
  readonly #fields: FieldWriter;
  readonly #names: Names;
  /** The scope's `groups`. Each comes after those that it uses. */
  readonly #groups = new Map<GroupNode, readonly [name: string, json: Json]>();

  constructor(
    private readonly file: FileWriter,
    private readonly census: Census,
  ) {
    this.#names = new Names([...census.counts.keys()].filter((part) => !(part instanceof ExpressionNode)));
    this.values = new ValueWriter(file, (field) => this.#fields.write(field));
    this.#fields = new FieldWriter(file.kinds, this.values, this.#names, census.counts);
  }

  /** Puts what has a name between the entries of `head` and those of `tail`. `shapes` go after the expressions. */
  finish(head: JsonObject, tail: JsonObject, shapes: JsonObject = {}): JsonObject {
    const { body, named } = this.values.expressions.name({
      ...head,
      ...shapes,
      ...entryOf('fields', [...this.#fields.named]),
      ...entryOf('groups', [...this.#groups.values()]),
      ...tail,
    });
    return { ...head, ...entryOf('expressions', [...named]), ...body };
  }

  component({ help, inputs, body }: Component): JsonObject {
    const declared = Object.entries(inputs).map(([name, input]) => [name, this.#input(input)] as const);
    return this.finish({ ...(help && { help }), ...entryOf('inputs', declared) }, { body: this.#body(body) });
  }

  layer(member: Member): Json {
    if (member instanceof GroupNode) return this.#group(member);
    const options = this.#paint(member.options, LAYER);
    const field = this.#fields.write(member.field);
    return Object.keys(options).length > 0 ? { ...options, field } : field;
  }

  /** A string here is a colour, so a field is never given by its name. */
  #input(input: InputInfo): Json {
    const value =
      input.holds === 'field' ? this.#fields.writeInFull(input.default as Field) : (input.default as Json);
    const others = this.values.options(input, INPUT_KEYS.slice(1));
    return Object.keys(others).length > 0 ? { default: value, ...others } : value;
  }

  #body(body: unknown): Json {
    if (body instanceof Node) return this.#fields.write(body as Field);
    if (body instanceof GroupNode) return this.#group(body);
    // Even with no paint it says that it is a layer, or its component would give a field.
    if (body instanceof LayerNode)
      return { ...this.#paint(body.options, LAYER), field: this.#fields.write(body.field) };
    return this.values.write(body);
  }

  #group(group: GroupNode): Json {
    const use = boundUseOf(group);
    if (use) return this.values.use(use);
    const known = this.#groups.get(group);
    if (known) return known[0];
    this.file.version = 2;
    const options = this.#paint(group.options, GROUP);
    const json = { type: 'group', ...options, of: group.children.map((child) => this.layer(child)) };
    if (this.census.counts.get(group) === 1 && !givenNames.has(group)) return json;
    const name = this.#names.claim(group, group.id, 'group');
    this.#groups.set(group, [name, json]);
    return name;
  }

  /** The options that a layer, a group, an effect or a pattern was given, in the order of their declarations. */
  #paint(given: object, options: PaintOptions): JsonObject {
    const present = Object.entries(given).filter(([name, value]) => name in options && !isEmptyList(value));
    const { blendMode = 'normal' } = given as { blendMode?: string };
    if (!FIRST_BLEND_MODES.includes(blendMode) || 'backdrop' in given) this.file.version = 2;
    return Object.fromEntries(present.map(([name, value]) => [name, this.#option(value, options[name])]));
  }

  #option(value: unknown, option: PaintOption): Json {
    if (option.holds === 'field') return this.#fields.write(value as Field);
    if (option.holds === 'drawing') return this.layer(value as Member);
    if (option.holds === 'image' && !isTexture(value)) {
      if (!fitsFirstVersion(value as FillImage)) this.file.version = 2;
      return writeImage(value as FillImage);
    }
    if (option.holds === 'effect') {
      const effects = [value].flat().map((effect) => this.#paint(effect as object, option.options));
      if (effects.length === 1) return effects[0];
      this.file.version = 2;
      return effects;
    }
    if (option.holds === 'fill' && isPattern(value))
      return { type: value.type, ...this.#paint(value, PATTERNS[value.type]) };
    return this.values.write(value);
  }
}

const isEmptyList = (value: unknown) => Array.isArray(value) && value.length === 0;

/** An object under a key, unless it would be empty. */
export function entryOf(key: string, entries: readonly (readonly [string, Json])[]): JsonObject {
  return entries.length > 0 ? { [key]: Object.fromEntries(entries) } : {};
}
