// JSON Schema's own constructs, by short names.
import { LONGEST_NAME } from '../../components/inputs.ts';
import type { Json, JsonObject } from '../format.ts';

export const ref = (name: string) => ({ $ref: `#/definitions/${name}` });
export const anyOf = (...forms: Json[]) => ({ anyOf: forms });
export const listOf = (items: Json) => ({ type: 'array', items });
export const tupleOf = (items: Json, length: number) => ({
  ...listOf(items),
  minItems: length,
  maxItems: length,
});
export const byName = (entry: Json) => ({ type: 'object', additionalProperties: entry });
export const described = (description: string, form: JsonObject) => ({ description, allOf: [form] });
export const record = (properties: JsonObject, required: readonly string[]) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});
export const when = (condition: Json, consequence: Json, otherwise: Json = true) => ({
  if: condition,
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword
  then: consequence,
  else: otherwise,
});
export const having = (key: string, value: Json = true) => ({
  type: 'object',
  properties: { [key]: value },
  required: [key],
});

export const NUMBER = { type: 'number' };
export const STRING = { type: 'string' };
export const NAME = { type: 'string', minLength: 1, maxLength: LONGEST_NAME };
export const BOOLEAN = { type: 'boolean' };
export const SHARE = { type: 'number', minimum: 0, maximum: 1 };
