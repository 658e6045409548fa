// What a file defines for itself: shapes, components and named parts.
import {
  type DECLARATION_KEYS,
  KERNEL_LIMITS,
  MAX_LIPSCHITZ,
  type Option,
} from '@isofield/field/internal/options';
import { INPUT_UNITS, MAX_INPUTS, RESERVED_INPUTS } from '../../components/inputs.ts';
import type { Json, JsonObject } from '../format.ts';
import {
  anyOf,
  BOOLEAN,
  byName,
  described,
  having,
  listOf,
  NAME,
  NUMBER,
  record,
  ref,
  SHARE,
  STRING,
  tupleOf,
  when,
} from './forms.ts';

export function ownShape(): Record<'kernel' | (typeof DECLARATION_KEYS)[number], Json> {
  const numbers = [NUMBER, tupleOf(NUMBER, 2), tupleOf(NUMBER, 4)];
  const option: Record<Exclude<keyof Option, 'varies'>, Json> = {
    default: anyOf(...numbers, STRING),
    min: NUMBER,
    max: NUMBER,
    integer: BOOLEAN,
    choices: listOf(STRING),
    optional: BOOLEAN,
    uniform: BOOLEAN,
    unit: STRING,
    help: STRING,
  };
  const parameters = listOf(anyOf(STRING, tupleOf(STRING, 2)));
  const entry = record({ name: STRING, parameters, body: listOf(ref('term')) }, [
    'name',
    'parameters',
    'body',
  ]);
  const functions = { ...listOf(entry), minItems: 1, maxItems: KERNEL_LIMITS.functions };
  return {
    kernel: described('What compileKernel gives.', record({ functions }, ['functions'])),
    help: STRING,
    options: described(
      "By the names of the kernel's parameters.",
      byName(anyOf(...numbers, record(option, ['default']))),
    ),
    exact: described('Whether the value is the true distance.', BOOLEAN),
    lipschitz: described('The most that the value changes per unit.', {
      ...NUMBER,
      minimum: 1,
      maximum: MAX_LIPSCHITZ,
    }),
    boundingRadius: described('A circle about the origin that holds the shape.', ref('term')),
  };
}

/** What a file or a component keeps to use by name. */
export function namedSchemas(): JsonObject {
  return {
    expressions: described(
      'Expressions to use as { "expression": "name" }.',
      byName(when(having('type'), ref('use'), ref('call'))),
    ),
    fields: described('Fields to use by name, as often as you like.', byName(ref('item'))),
    groups: described('Groups to use by name, wherever a layer can stand.', byName(ref('group'))),
  };
}

export function componentSchema(): Json {
  const fixed = anyOf(NUMBER, tupleOf(NUMBER, 2), STRING, tupleOf(SHARE, 4));
  const preset = when(having('type'), ref('field'), fixed);
  const declaration = record(
    {
      default: described('What it is when a use leaves it out.', preset),
      min: NUMBER,
      max: NUMBER,
      step: described("How far an editor's control moves it at a time.", { ...NUMBER, exclusiveMinimum: 0 }),
      unit: { enum: INPUT_UNITS },
      help: STRING,
    },
    ['default'],
  );
  const inputs = {
    ...byName(when({ type: 'object', not: having('type') }, declaration, preset)),
    propertyNames: { ...NAME, not: { enum: RESERVED_INPUTS } },
    maxProperties: MAX_INPUTS,
  };
  const value = when({ type: 'object' }, ref('param'), anyOf(NUMBER, ref('point'), ref('color')));
  return record(
    {
      help: STRING,
      inputs: described('Each is its default, or that with a range. Use one as { "input": "name" }.', inputs),
      ...namedSchemas(),
      body: described(
        'One field, layer, group or value.',
        when(anyOf(having('type'), having('field')), ref('layer'), value),
      ),
    },
    ['body'],
  );
}
