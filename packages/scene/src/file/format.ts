// What the reader, the writer and the schema agree on.
import type { Field, Instances } from '@isofield/field';
import { isParam } from '@isofield/field/internal/graph';
import { definitions, type FunctionDefinition } from '@isofield/field/internal/options';
import type { Definition } from '@isofield/field/internal/tree';
import type { SceneOptions } from '../scene.ts';

/** The versions that are read. Version 2 adds groups, components, lists of effects and most blend modes. */
export const VERSIONS = [1, 2];

/** The blend modes that version 1 has. */
export const FIRST_BLEND_MODES = ['normal', 'add', 'multiply', 'screen'];

/** The longest file, in characters. */
export const MAX_LENGTH = 200_000_000;

/** The most shapes of its own that a file may define. Each goes into the shaders that draw it. */
export const MAX_SHAPES = 64;

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json;
}

/** Anything that stands in an operator's list. */
export type Item = Field | Instances;

// Written as a record, so that an option missing here fails the type check.
const sceneOptions: Record<keyof SceneOptions, true> = { background: true };

export const SCENE_OPTIONS = /* @__PURE__ */ Object.keys(sceneOptions) as (keyof SceneOptions)[];

/** The shapes and operators that a file can name, by their `type`. */
export function builtInKinds(): Map<string, Definition> {
  return new Map(definitions.map((definition) => [definition.name, definition]));
}

/** The names that fields, groups and expressions had in the file they came from, so that saving it again keeps them. */
export const givenNames = /* @__PURE__ */ new WeakMap<object, string>();

/** Whether a function's operand stands alone, as in `{ "sin": 1 }`, and not in a list. */
export function takesOne({ operands }: FunctionDefinition): boolean {
  return operands.length === 1;
}

export function isPacked(value: unknown): boolean {
  return (isParam(value) ? value.value : value) instanceof Float32Array;
}

export function isList(value: unknown): value is readonly Json[] {
  return Array.isArray(value);
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Throws if a file of this many characters is past the limit. */
export function checkLength(owner: string, length: number): void {
  if (length > MAX_LENGTH) {
    throw new RangeError(`${owner}: a file of ${length} characters is past the limit of ${MAX_LENGTH}`);
  }
}
