import type { ExpressionNode } from '@isofield/field/internal/options';
import { givenNames, isList, isObject, type Json, type JsonObject } from '../format.ts';

/** Writes one scope's expressions in full, and afterward gives names to those that need one. */
export class ExpressionWriter {
  readonly #texts = new Map<ExpressionNode, JsonObject>();
  readonly #sources = new Map<JsonObject, ExpressionNode>();

  /** An expression in full. Each use gets the same object, by which {@link name} knows it. */
  once(expression: ExpressionNode, write: () => JsonObject): JsonObject {
    const json = this.#texts.get(expression) ?? write();
    this.#texts.set(expression, json);
    this.#sources.set(json, expression);
    return json;
  }

  /** Takes out of `body` each expression that is used twice or had a name. Each comes after those that it uses. */
  name(body: JsonObject): { body: JsonObject; named: Map<string, Json> } {
    const sources = this.#sources;
    const named = new Map<string, Json>();
    if (sources.size === 0) return { body, named };
    const uses = this.#countUses(body, new Map());
    const names = new Map<ExpressionNode, string>();
    const reserved = new Set([...uses.keys()].map((expression) => givenNames.get(expression)));
    let suffix = 0;

    function nameFor(expression: ExpressionNode): string {
      const given = givenNames.get(expression);
      if (given !== undefined && !named.has(given)) return given;
      const stem = given ?? expression.definition.name;
      do suffix++;
      while (named.has(stem + suffix) || reserved.has(stem + suffix));
      return stem + suffix;
    }

    function replaceIn(json: JsonObject): JsonObject {
      return Object.fromEntries(Object.entries(json).map(([key, item]) => [key, replace(item)]));
    }

    function replace(json: Json): Json {
      if (!isObject(json)) return isList(json) ? json.map(replace) : json;
      const expression = sources.get(json);
      if (!expression || (uses.get(expression) === 1 && !givenNames.has(expression))) return replaceIn(json);
      let name = names.get(expression);
      if (name === undefined) {
        const full = replaceIn(json);
        name = nameFor(expression);
        names.set(expression, name);
        named.set(name, full);
      }
      return { expression: name };
    }

    return { body: replaceIn(body), named };
  }

  #countUses(json: Json, uses: Map<ExpressionNode, number>): Map<ExpressionNode, number> {
    if (typeof json !== 'object' || json === null) return uses;
    const expression = isObject(json) && this.#sources.get(json);
    if (expression) {
      const before = uses.get(expression) ?? 0;
      uses.set(expression, before + 1);
      if (before > 0) return uses;
    }
    for (const item of isList(json) ? json : Object.values(json)) this.#countUses(item, uses);
    return uses;
  }
}
