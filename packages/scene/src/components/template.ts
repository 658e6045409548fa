// Puts inputs into a body. The body is walked once, for a list of the parts that depend on an input. A use builds only
// those again, and shares all others with every other use.
import { STEPS, show, spend } from '@isofield/field/internal/checks';
import { isParam } from '@isofield/field/internal/graph';
import { isPlainObject } from './inputs.ts';
import { type Part, partsIn, type Recipe, recipeOf } from './parts.ts';
import { describeOrigin, originOf } from './placeholder.ts';
import type { ComponentInfo } from './types.ts';
import { boundUseOf } from './uses.ts';

/** The most parts that one use may build, with those of the uses within it. */
export const MAX_PARTS = 20_000;

/** The deepest that components nest. */
export const MAX_COMPONENT_DEPTH = 64;

export function checkDepth(name: string, depth: number): void {
  if (depth <= MAX_COMPONENT_DEPTH) return;
  throw new RangeError(
    `component ${show(name)}: components nest past the limit of ${MAX_COMPONENT_DEPTH} levels. One can't use itself`,
  );
}

/** Makes something from the inputs' values, and after those in the list, the parts that are built so far. */
type Make = (built: readonly unknown[]) => unknown;

const templates = /* @__PURE__ */ new WeakMap<ComponentInfo, Template>();

export const templateOf = (component: ComponentInfo): Template => templates.get(component) as Template;

export const isComponent = (value: unknown): boolean => templates.has(value as ComponentInfo);

export class Template {
  /** How many parts a use builds, with itself. */
  readonly parts: number = 1;
  /** How deep components nest in it, with itself. */
  readonly depth: number = 1;
  readonly #name: string;
  readonly #steps: Make[] = [];
  /** Where each placeholder, and each part that depends on one, is in the list. */
  readonly #slots: Map<unknown, number>;
  readonly #body: Make;

  constructor(component: ComponentInfo, placeholders: readonly object[]) {
    const { name, body, inputs } = component;
    this.#name = name;
    this.#slots = new Map(placeholders.map((placeholder, index) => [placeholder, index]));
    for (const [part, { contents, build }] of this.#walk([inputs, body])) {
      const inner = boundUseOf(part)?.component;
      if (inner) this.depth = Math.max(this.depth, templateOf(inner).depth + 1);
      // A placeholder is among the parameters of all that holds it.
      const make = part.paramSet.size > 0 && this.#compile(contents);
      if (!make) continue;
      this.#slots.set(part, this.#slots.size);
      this.#steps.push((built) => build(make(built) as never));
      this.parts += inner ? templateOf(inner).parts : 1;
      if (this.parts > MAX_PARTS) {
        throw new RangeError(
          `component ${show(name)}: what depends on its inputs is past the limit of ${MAX_PARTS} parts. Each use of another component counts in full`,
        );
      }
    }
    checkDepth(name, this.depth);
    this.#body = this.#compile(body) ?? (() => body);
    templates.set(component, this);
  }

  /** The body, with a checked value for each input. */
  fill(values: readonly unknown[]): unknown {
    spend(STEPS.part * this.#steps.length);
    const built = [...values];
    try {
      for (const step of this.#steps) built.push(step(built));
    } catch (error) {
      // The message names only a part, which the caller may never have seen.
      if (error instanceof TypeError) throw new TypeError(`${this.#name}: ${error.message}`);
      throw error;
    }
    return this.#body(built);
  }

  /** Each part, after those that it holds. A fold can be far deeper than calls can go. */
  *#walk(data: unknown): Generator<[Part, Recipe]> {
    const recipes = new Map<object, Recipe | 'done'>();
    const pending = partsIn(data);
    while (pending.length > 0) {
      const part = pending[pending.length - 1];
      const known = recipes.get(part);
      if (!known && !this.#isLeaf(part)) {
        const recipe = recipeOf(part as Part);
        recipes.set(part, recipe);
        partsIn(recipe.contents, pending);
        continue;
      }
      pending.pop();
      recipes.set(part, 'done');
      if (typeof known === 'object') yield [part as Part, known];
    }
  }

  #isLeaf(part: object): boolean {
    const origin = originOf(part);
    if (!origin) return isParam(part);
    if (this.#slots.has(part)) return true;
    throw new TypeError(
      `component ${show(this.#name)}: its body uses ${describeOrigin(origin)}, which is a placeholder within that one alone. Give it an input of its own, and pass the other to that`,
    );
  }

  /** Undefined for data that depends on no input. */
  #compile(data: unknown): Make | undefined {
    const slot = this.#slots.get(data);
    if (slot !== undefined) return (built) => built[slot];
    if (!Array.isArray(data) && !isPlainObject(data)) return undefined;
    const holes = Object.entries(data).flatMap(([key, item]) => {
      const make = this.#compile(item);
      return make ? [{ key, make }] : [];
    });
    if (holes.length === 0) return undefined;
    return (built) => {
      const copy = (Array.isArray(data) ? [...data] : { ...data }) as Record<string, unknown>;
      for (const { key, make } of holes) copy[key] = make(built);
      return copy;
    };
  }
}
