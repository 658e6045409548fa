import { type CustomDefinition, type Definition, isCustom } from '@isofield/field/internal/tree';
import { builtInKinds, type Json, MAX_SHAPES } from '../format.ts';

/** Leaves room for a number within the longest name that a shape may have. */
const LONGEST_STEM = 60;

/** Gives each kind of node its `type`, and collects users' own shapes. */
export class KindWriter {
  /** The file's `shapes`. */
  readonly shapes = new Map<string, Json>();
  readonly #builtIn = builtInKinds();
  readonly #names = new Map<CustomDefinition, string>();

  constructor(
    private readonly owner: string,
    /** The names of the file's components. */
    private readonly taken: ReadonlySet<string>,
  ) {}

  /** Refuses what could not be read back. */
  typeOf(definition: Definition): string {
    if (isCustom(definition)) return this.#names.get(definition) ?? this.#add(definition);
    if (this.#builtIn.get(definition.name) === definition) return definition.name;
    throw new TypeError(
      `${this.owner}: "${definition.name}" is not in this release's catalogue. Upgrade @isofield/scene, and install one copy of @isofield/field`,
    );
  }

  #add(definition: CustomDefinition): string {
    if (this.shapes.size === MAX_SHAPES) {
      throw new RangeError(`${this.owner}: the scene is past the limit of ${MAX_SHAPES} shapes of its own`);
    }
    let { name } = definition;
    const others = [this.#builtIn, this.shapes, this.taken];
    for (let copy = 2; name === 'instances' || others.some((names) => names.has(name)); copy++) {
      name = definition.name.slice(0, LONGEST_STEM) + copy;
    }
    this.#names.set(definition, name);
    this.shapes.set(name, definition.declaration as Json);
    return name;
  }
}
