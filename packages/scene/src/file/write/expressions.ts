import { ExpressionNode } from '@isofield/field/internal/options';
import { partsIn } from '../../components/parts.ts';
import { boundUseOf } from '../../components/uses.ts';
import { givenNames, isList, isObject, type Json, type JsonObject } from '../format.ts';

/** A deep formula is cut into named parts of about this depth, which keeps the file open to any JSON parser. */
const INLINE_LEVELS = 24;

const isCut = ({ varies, depth }: ExpressionNode) => varies && depth % INLINE_LEVELS === 0;

/** `position` and the like are as short as any name. */
const needsName = (expression: ExpressionNode, uses: number) =>
  givenNames.has(expression) || isCut(expression) || (uses > 1 && expression.operands.length > 0);

/** Writes one scope's expressions in full, and afterward gives names to those that need one. */
export class ExpressionWriter {
  readonly #texts = new Map<ExpressionNode, JsonObject>();
  readonly #sources = new Map<JsonObject, ExpressionNode>();

  /** An expression in full. Each use gets the same object, by which {@link name} knows it. */
  once(expression: ExpressionNode, write: (part: ExpressionNode) => JsonObject): JsonObject {
    // A formula can be far deeper than calls can go, so its parts are written first, from the innermost out.
    const pending = [expression];
    while (pending.length > 0) {
      const part = pending[pending.length - 1];
      const operands = part.depth > INLINE_LEVELS && !boundUseOf(part) ? partsIn(part.operands) : [];
      const unwritten = operands.filter(
        (one): one is ExpressionNode => one instanceof ExpressionNode && !this.#texts.has(one),
      );
      if (unwritten.length > 0) {
        for (const one of unwritten.reverse()) pending.push(one);
        continue;
      }
      pending.pop();
      const json = this.#texts.get(part) ?? write(part);
      this.#texts.set(part, json);
      this.#sources.set(json, part);
    }
    return this.#texts.get(expression) as JsonObject;
  }

  /** Takes out of `body` each expression that is used twice or had a name. Each comes after those that it uses. */
  name(body: JsonObject): { body: JsonObject; named: Map<string, Json> } {
    const sources = this.#sources;
    const named = new Map<string, Json>();
    if (sources.size === 0) return { body, named };
    const uses = this.#countUses(body);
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
      if (!expression || !needsName(expression, uses.get(expression) as number)) return replaceIn(json);
      let name = names.get(expression);
      if (name === undefined) {
        const full = replaceIn(json);
        name = nameFor(expression);
        names.set(expression, name);
        named.set(name, full);
      }
      return { expression: name };
    }

    for (const [json, expression] of sources) if (isCut(expression) && uses.has(expression)) replace(json);
    return { body: replaceIn(body), named };
  }

  #countUses(body: Json): Map<ExpressionNode, number> {
    const uses = new Map<ExpressionNode, number>();
    const pending = [body];
    for (const json of pending) {
      if (typeof json !== 'object' || json === null) continue;
      const expression = isObject(json) && this.#sources.get(json);
      if (expression) uses.set(expression, (uses.get(expression) ?? 0) + 1);
      if (expression && uses.get(expression) !== 1) continue;
      for (const item of isList(json) ? json : Object.values(json))
        if (typeof item === 'object') pending.push(item);
    }
    return uses;
  }
}
