import type { Param } from '@isofield/field';
import { ParamSet } from '@isofield/field/internal/graph';
import { ExpressionNode } from '@isofield/field/internal/options';
import { isCustom, Node } from '@isofield/field/internal/tree';
import { LONGEST_NAME } from '../../components/inputs.ts';
import type { Part } from '../../components/parts.ts';
import type { Component } from '../../components/types.ts';
import { PATTERNS } from '../../paint/declarations.ts';
import { isTexture } from '../../textures/texture.ts';
import { FIRST_FUNCTIONS, FIRST_KINDS } from '../first-version.ts';
import { type Census, takeCensus } from './census.ts';
import { KindWriter } from './kinds.ts';

/** Whether a field or an expression is of a kind that version 1 lacks. */
function isLater(part: Part): boolean {
  if (part instanceof ExpressionNode) return !FIRST_FUNCTIONS.has(part.definition.name);
  return part instanceof Node && !isCustom(part.definition) && !FIRST_KINDS.has(part.definition.name);
}

/** What all scopes of a file that is being written share. */
export class FileWriter {
  /** Each component with the census of its body, after those that it uses. */
  readonly components = new Map<Component, Census>();
  readonly kinds: KindWriter;
  /** Each parameter that has been written. */
  params = ParamSet.none;
  /** The oldest that can hold what has been written. */
  version = 1;
  readonly #names = new Map<Component, string>();

  /** `owner` names the caller in errors, and `top` is the census of the file's own scope. */
  constructor(
    readonly owner: string,
    top: Census,
  ) {
    for (const component of top.components) this.#add(component);
    const inUse = [top, ...this.components.values()].flatMap(({ kinds }) => [...kinds]);
    if ([...top.counts.keys()].some(isLater)) this.version = 2;
    this.#nameAll([...top.components, ...this.components.keys()], inUse);
    this.kinds = new KindWriter(owner, new Set(this.#names.values()));
  }

  /** A component's `type`. */
  nameOf(component: Component): string {
    return this.#names.get(component) as string;
  }

  declare(param: Param): void {
    this.params = this.params.with(param);
    if (isTexture(param)) this.version = 2;
  }

  #add(component: Component): void {
    if (this.components.has(component)) return;
    const census = takeCensus([component.inputs, component.body]);
    for (const inner of census.components) this.#add(inner);
    this.components.set(component, census);
    this.version = 2;
  }

  /** Each keeps its own name, unless an earlier one has it, or something else that the file needs. */
  #nameAll(components: readonly Component[], inUse: readonly string[]): void {
    const taken = new Set(['instances', 'group', ...Object.keys(PATTERNS), ...inUse]);
    const claim = (component: Component, name: string) => {
      if (this.#names.has(component) || taken.has(name)) return;
      this.#names.set(component, name);
      taken.add(name);
    };
    for (const component of components) claim(component, component.name);
    const copies = new Map<string, number>();
    for (const component of components) {
      const stem = component.name.slice(0, LONGEST_NAME - 8);
      while (!this.#names.has(component)) {
        copies.set(stem, (copies.get(stem) ?? 1) + 1);
        claim(component, stem + copies.get(stem));
      }
    }
  }
}
