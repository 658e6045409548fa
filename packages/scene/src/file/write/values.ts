import { isParam, type Param } from '@isofield/field/internal/graph';
import { ExpressionNode, isNamed } from '@isofield/field/internal/options';
import { Node } from '@isofield/field/internal/tree';
import { originOf } from '../../components/placeholder.ts';
import type { Use } from '../../components/types.ts';
import { boundUseOf, USE_OPTIONS } from '../../components/uses.ts';
import { isTexture } from '../../textures/texture.ts';
import { type Item, type Json, type JsonObject, takesOne } from '../format.ts';
import { writeTexture } from '../images.ts';
import { ExpressionWriter } from './expressions.ts';
import type { FileWriter } from './file.ts';

/** Writes one scope's numbers, points, colours and other options. */
export class ValueWriter {
  readonly expressions = new ExpressionWriter();

  constructor(
    private readonly file: FileWriter,
    private readonly writeField: (field: Item) => Json,
  ) {}

  /** The named options that are given, in the order of their names. */
  options<Given extends object>(given: Given, names: readonly (keyof Given)[]): JsonObject {
    const present = names.filter((name) => given[name] !== undefined);
    return Object.fromEntries(present.map((name) => [name, this.write(given[name])]));
  }

  /** A use of a component. `writeField` is called for each field input, in the order of `inputNames`. */
  use(use: Use, writeField = this.writeField): JsonObject {
    const inputs = inputNames(use).map((name) => {
      const value = use.inputs[name];
      return [name, value instanceof Node ? writeField(value as Item) : this.write(value)];
    });
    return { type: this.file.nameOf(use.component), ...Object.fromEntries(inputs) };
  }

  write(value: unknown): Json {
    if (typeof value !== 'object' || value === null) return value as Json;
    const origin = originOf(value);
    if (origin) return { input: origin.input };
    if (isParam(value)) {
      this.file.declare(value);
      return { param: value.name };
    }
    if (value instanceof ExpressionNode)
      return this.expressions.once(value, (part) => this.#expression(part));
    if (value instanceof Node) return this.writeField(value as Item);
    if (value instanceof Float32Array) return writeFixed(value);
    if (Array.isArray(value)) return value.map((item) => this.write(item));
    const options: Record<string, unknown> = { ...value };
    return this.options(options, Object.keys(options));
  }

  #expression(expression: ExpressionNode): JsonObject {
    const use = boundUseOf(expression);
    if (use) return this.use(use);
    const { definition, operands } = expression;
    if (isNamed(definition)) {
      const byName = definition.operands.map(({ name }, at) => [name, operands[at]]);
      return { [definition.name]: this.write(Object.fromEntries(byName)) };
    }
    return { [definition.name]: this.write(takesOne(definition) ? operands[0] : operands) };
  }
}

/** The names of all that a use was given, in the order in which they are written. */
export function inputNames({ component, inputs }: Use): string[] {
  const [id, ...placement] = USE_OPTIONS;
  return [id, ...Object.keys(component.inputs), ...placement].filter((name) => Object.hasOwn(inputs, name));
}

/** A parameter's entry in `params`. */
export function writeDeclaration(param: Param): Json {
  if (isTexture(param)) return writeTexture(param);
  const { value, min, max } = param;
  const limits = Object.entries({ min, max }).filter(([, limit]) => Number.isFinite(limit));
  return limits.length > 0
    ? { default: writeFixed(value), ...Object.fromEntries(limits) }
    : writeFixed(value);
}

function writeFixed(value: Param['value']): Json {
  return value instanceof Float32Array ? { each: Array.from(value, shortestDecimal) } : (value as Json);
}

/** A short number that reads back as the same f32: 0.1 for 0.10000000149011612. */
function shortestDecimal(single: number): number {
  if (Number.isInteger(single) && Math.abs(single) < 1e6) return single;
  for (let digits = 6; ; digits++) {
    const decimal = Number(single.toPrecision(digits));
    if (Math.fround(decimal) === single) return decimal;
  }
}
