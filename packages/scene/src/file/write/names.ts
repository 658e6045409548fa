import { givenNames } from '../format.ts';

/** Names a scope's fields and groups. A layer can be either, so no two have the same name. */
export class Names {
  readonly #taken = new Set<string>();
  /** The names that parts had in the file they came from, which no other may take. */
  readonly #reserved = new Set<string | undefined>();
  readonly #lastSuffix = new Map<string, number>();

  constructor(parts: Iterable<object>) {
    for (const part of parts) this.#reserved.add(givenNames.get(part));
  }

  /** The name that a part had, or else its id, or else its kind, with a number if that is needed. */
  claim(part: object, id: unknown, kind: string): string {
    const name = this.#find(givenNames.get(part), id, kind);
    this.#taken.add(name);
    return name;
  }

  #find(given: string | undefined, id: unknown, kind: string): string {
    if (given !== undefined && !this.#taken.has(given)) return given;
    const stem = given ?? (typeof id === 'string' && id ? id : undefined);
    const isFree = (name: string) => !this.#taken.has(name) && !this.#reserved.has(name);
    if (stem !== undefined && isFree(stem)) return stem;
    const prefix = stem ?? kind;
    let suffix = this.#lastSuffix.get(prefix) ?? 0;
    do suffix++;
    while (!isFree(prefix + suffix));
    this.#lastSuffix.set(prefix, suffix);
    return prefix + suffix;
  }
}
