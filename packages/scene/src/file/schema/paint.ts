// Layers, groups, effects and fills, from their declarations.
import { MAX_STOPS, PATTERNS, type PaintOption, type PaintOptions } from '../../paint/declarations.ts';
import type { Json, JsonObject } from '../format.ts';
import { anyOf, described, having, listOf, record, ref, SHARE, STRING, when } from './forms.ts';
import { optionForms } from './nodes.ts';

/** A layer, an effect or a pattern: an object with these options and `others`, all of which are required. */
export function paintSchema(options: PaintOptions, others: JsonObject = {}): JsonObject {
  const entries = Object.entries(options);
  const properties = entries.map(([name, option]) => {
    const isFixed = option.optional && (option.holds || !option.automatic);
    const preset = isFixed && 'default' in option && { default: option.default };
    return [name, { ...described(option.help, paintForm(option)), ...preset }];
  });
  const required = entries.filter(([, { optional }]) => !optional).map(([name]) => name);
  return record({ ...others, ...Object.fromEntries(properties) }, [...Object.keys(others), ...required]);
}

export function imageSchema(): JsonObject {
  const side = { type: 'integer', minimum: 1 };
  const data = { ...STRING, contentEncoding: 'base64' };
  return record({ width: side, height: side, data }, ['width', 'height', 'data']);
}

function paintForm(option: PaintOption): JsonObject {
  const perStop = (item: Json) => ({ ...listOf(item), minItems: 2, maxItems: MAX_STOPS });
  switch (option.holds) {
    case 'text':
      return STRING;
    case 'field':
    case 'color':
      return ref(option.holds);
    case 'colors':
      return perStop(ref('color'));
    case 'stops':
      return perStop(anyOf(SHARE, ref('param')));
    case 'image':
      return anyOf(ref('image'), record({ param: STRING }, ['param']), ref('input'));
    case 'drawing':
      return ref('layer');
    case 'effect': {
      const one = paintSchema(option.options);
      return option.many ? when({ type: 'array' }, { ...listOf(one), maxItems: option.many }, one) : one;
    }
    case 'fill':
      return when(
        having('type', { enum: Object.keys(PATTERNS) }),
        {
          ...having('type', { enum: option.patterns }),
          allOf: option.patterns.map((type) => when(having('type', { const: type }), ref(`${type}Fill`))),
        },
        ref('color'),
      );
    default:
      return anyOf(...optionForms(option));
  }
}
