import {
  type FunctionDefinition,
  isNamed,
  listFunctions,
  type Operand,
} from '@isofield/field/internal/options';
import { type Json, type JsonObject, takesOne } from '../format.ts';

const CHANGING = { $ref: '#/definitions/param' };
const NUMBER = { $ref: '#/definitions/number' };
const FORMS = {
  number: NUMBER,
  point: { $ref: '#/definitions/point' },
  field: { $ref: '#/definitions/field' },
  color: { $ref: '#/definitions/color' },
};

function operandSchema({ name, accepts, isKey, help }: Operand): Json {
  // One branch for all that changes. With one for each kind, a validator takes exponential time over a mistake.
  const fixed = accepts.map((kind) => FORMS[kind]);
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword
  const changing = { if: { type: 'object' }, then: CHANGING, else: { anyOf: fixed } };
  const withField = accepts.length > 1 ? { anyOf: [changing, FORMS.field] } : FORMS.field;
  const value = accepts.includes('field') ? withField : changing;
  return {
    title: name,
    ...(help && { description: help }),
    ...(isKey ? { type: 'array', items: [NUMBER, value], minItems: 2, maxItems: 2 } : value),
  };
}

function callSchema(definition: FunctionDefinition): Json {
  const { help, operands, repeats } = definition;
  const items = operands.map(operandSchema);
  if (takesOne(definition)) return { description: help, allOf: items };
  if (isNamed(definition)) {
    const properties = Object.fromEntries(operands.map(({ name }, at) => [name, items[at]]));
    const required = operands.filter((operand) => operand.default === undefined).map(({ name }) => name);
    return { description: help, type: 'object', properties, required, additionalProperties: false };
  }
  const list = { description: help, type: 'array', minItems: items.length };
  if (items.length === 0) return { ...list, maxItems: 0 };
  if (!repeats) return { ...list, items, maxItems: items.length };
  return { ...list, items, additionalItems: items[items.length - 1] };
}

/** The definitions that describe values which change, for the schema of the scene file. */
export function expressionSchemas(): JsonObject {
  const calls = Object.fromEntries([...listFunctions()].map(([name, one]) => [name, callSchema(one)]));
  const oneKeyOf = (properties: JsonObject) => ({
    type: 'object',
    properties,
    additionalProperties: false,
    minProperties: 1,
    maxProperties: 1,
  });
  const byName = {
    param: { description: 'A name from "params", or "time".', type: 'string' },
    expression: { description: 'A name from "expressions".', type: 'string' },
    input: { description: 'In a component, a name from its "inputs".', type: 'string' },
  };
  const references = Object.keys(calls).map((name) => [
    name,
    { $ref: `#/definitions/call/properties/${name}` },
  ]);
  return {
    number: { anyOf: [{ type: 'number' }, CHANGING] },
    point: { type: 'array', items: NUMBER, minItems: 2, maxItems: 2 },
    call: oneKeyOf(calls),
    param: {
      if: { type: 'object', properties: { type: true }, required: ['type'] },
      // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword
      then: { $ref: '#/definitions/use' },
      else: oneKeyOf({ ...byName, ...Object.fromEntries(references) }),
    },
  };
}
