import { isParam, type Param } from '@isofield/field/internal/graph';
import { ExpressionNode } from '@isofield/field/internal/options';
import type { Json, JsonObject } from '../format.ts';
import { writeExpression } from './expressions.ts';

/** The named options that are given, in the order of their names. */
export function writeOptions<Given extends object>(
  given: Given,
  names: readonly (keyof Given)[],
): JsonObject {
  const present = names.filter((name) => given[name] !== undefined);
  return Object.fromEntries(present.map((name) => [name, writeValue(given[name])]));
}

/** A parameter's entry in `params`. */
export function writeDeclaration({ value, min, max }: Param): Json {
  const limits = Object.entries({ min, max }).filter(([, limit]) => Number.isFinite(limit));
  return limits.length > 0
    ? { default: writeValue(value), ...Object.fromEntries(limits) }
    : writeValue(value);
}

function writeValue(value: unknown): Json {
  if (isParam(value)) return { param: value.name };
  if (value instanceof ExpressionNode) return writeExpression(value, writeValue);
  if (value instanceof Float32Array) return { each: Array.from(value, shortestDecimal) };
  if (Array.isArray(value)) return value.map(writeValue);
  if (typeof value !== 'object' || value === null) return value as Json;
  const options: Record<string, unknown> = { ...value };
  return writeOptions(options, Object.keys(options));
}

/** A short number that reads back as the same f32: 0.1 for 0.10000000149011612. */
function shortestDecimal(single: number): number {
  if (Number.isInteger(single) && Math.abs(single) < 1e6) return single;
  for (let digits = 6; ; digits++) {
    const decimal = Number(single.toPrecision(digits));
    if (Math.fround(decimal) === single) return decimal;
  }
}
