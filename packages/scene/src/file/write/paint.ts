import type { Field } from '@isofield/field';
import { PATTERNS, type PaintOption, type PaintOptions } from '../../paint/declarations.ts';
import { type FillImage, isPattern } from '../../paint/fills.ts';
import { toBase64 } from '../base64.ts';
import type { Json, JsonObject } from '../format.ts';
import type { FieldWriter } from './fields.ts';
import { writeOptions } from './values.ts';

/** The options that a layer, an effect or a pattern was given, in the order of their declarations. */
export function writePaint(given: object, options: PaintOptions, fields: FieldWriter): JsonObject {
  const present = Object.entries(given).filter(([name]) => name in options);
  return Object.fromEntries(
    present.map(([name, value]) => [name, writeOption(value, options[name], fields)]),
  );
}

function writeOption(value: unknown, option: PaintOption, fields: FieldWriter): Json {
  if (option.holds === 'field') return fields.write(value as Field);
  if (option.holds === 'image') return writeImage(value as FillImage);
  if (option.holds === 'effect') return writePaint(value as object, option.options, fields);
  if (option.holds === 'fill' && isPattern(value))
    return { type: value.type, ...writePaint(value, PATTERNS[value.type], fields) };
  return writeOptions({ value }, ['value']).value;
}

function writeImage({ width, height, data }: FillImage): Json {
  return { width, height, data: toBase64(data) };
}
