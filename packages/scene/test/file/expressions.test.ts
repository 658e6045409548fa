import { circle, evaluate, param, union } from '@isofield/field';
import * as animate from '@isofield/field/animate';
import { add, multiply, sin, time } from '@isofield/field/animate';
import { functionKinds } from '@isofield/field/catalogue';
import { definitions } from '@isofield/field/internal/options';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { sceneSchema } from '../../src/file/schema.ts';
import { parseScene, stringifyScene } from '../../src/index.ts';
import { fileOf } from './samples.ts';

const NOW = { param: 'time' };
const withRadius = (radius, rest = {}) => fileOf({ type: 'circle', radius }, rest);
const withColor = (color, rest = {}) => fileOf({ type: 'circle', radius: 1, color }, rest);

test('an expression that is used twice is written once, and time is never declared', () => {
  const swell = multiply(param('size', 3), sin(time));
  const text = stringifyScene(union([circle({ radius: add(swell, 1) }), circle({ radius: swell })]));
  expect(text).toContain(
    '"multiply1": { "multiply": [{ "param": "size" }, { "sin": { "param": "time" } }] }',
  );
  expect(text).toContain('"radius": { "add": [{ "expression": "multiply1" }, 1] }');
  expect(JSON.parse(text).params).toEqual({ size: 3 });
  expect(evaluate(parseScene(text).layers[0].field, 0, 0, { time: Math.PI / 2 })).toBe(-4);
});

test('operands by name are written only if given, and faults name them', () => {
  const open = (radius) => () => parseScene(withRadius(radius, { version: 2 }));
  expect(stringifyScene(open({ stripes: { spacing: 8 } })())).toContain('{ "stripes": { "spacing": 8 } }');
  expect(open({ stripes: { spacing: -1 } })).toThrow(
    'layers[0].radius.stripes.spacing must be a number from',
  );
  expect(open({ stripes: { spaceing: 1 } })).toThrow('Did you mean "spacing"?');
  expect(open({ stripes: [8] })).toThrow(
    'radius.stripes must be an object of operands by name (spacing, share',
  );
  expect(open({ halftone: {} })).toThrow('halftone.value must be a number, but is missing');
  expect(open({ cosinePalette: { value: 1, low: 'nvy' } })).toThrow(
    /cosinePalette.low must be a CSS colour.*"navy"/,
  );
});

test('every function is read, written back and accepted by the schema, which refuses bad calls', () => {
  const validate = new Ajv({ strictTuples: false }).compile(
    sceneSchema(definitions.filter(({ name }) => name === 'circle' || name === 'repeatPolar')),
  );
  for (const { name, operands, gives, named } of functionKinds()) {
    const given = operands.map(({ accepts, isKey }) =>
      isKey
        ? [0, 1]
        : accepts.includes('number')
          ? { abs: NOW }
          : accepts.includes('field')
            ? { type: 'circle', radius: 2 }
            : accepts.includes('color')
              ? 'teal'
              : [1, NOW],
    );
    const byName = Object.fromEntries(operands.map((operand, at) => [operand.name, given[at]]));
    const call = { [name]: named ? byName : given.length === 1 ? given[0] : given };
    const shape = {
      type: 'circle',
      radius: 1,
      [{ point: 'center', color: 'color' }[gives] ?? 'radius']: call,
    };
    const file = JSON.parse(fileOf(name === 'cell' ? { type: 'repeatPolar', count: 2, of: shape } : shape));
    if (!(name in animate) || name === 'log') file.version = 2;
    expect(JSON.parse(stringifyScene(parseScene(JSON.stringify(file))))).toEqual(file);
    expect(validate(file), name).toBe(true);
  }
  for (const bad of [
    { sine: 1 },
    { stripes: [8] },
    { stripes: { space: 8 } },
    { halftone: {} },
    { add: [1] },
    { divide: [1, 2, 3] },
    { sin: 'red' },
    { sin: 1, cos: 1 },
    {},
  ]) {
    expect(validate(JSON.parse(withRadius(bad))), JSON.stringify(bad)).toBe(false);
  }
});

const chain = (length, link) => ({
  expressions: Object.fromEntries(
    Array.from({ length }, (_, at) => [`e${at}`, link(at + 1 < length ? { expression: `e${at + 1}` } : NOW)]),
  ),
});

test.each([
  [withRadius({ sine: NOW }), /layers\[0\].radius must be a number .* Did you mean "si(n|gn)"/],
  [withRadius({ sin: 1, cos: 1 }), 'An expression has one key'],
  [
    withRadius({ add: [1, { cos: true }] }),
    'layers[0].radius.add[1].cos must be a number or a point, but is true',
  ],
  [
    withRadius({ add: [1, 'time'] }),
    'add[1] must be a number or a point, but is "time". To use the parameter, write',
  ],
  [withRadius({ add: 1 }), 'layers[0].radius.add must be a list of operands (a, b), but is 1'],
  [withRadius({ mix: [1, 2] }), 'layers[0].radius: mix takes 3 operands (a, b, t), but is given 2'],
  [withRadius({ polar: [1, 2] }), 'radius must be a number, but is an expression that gives a point'],
  [withRadius({ keyframes: [NOW, [1, 0], [0, 1]] }), 'radius.keyframes[2][0] must be at least 1'],
  [
    withColor({ mix: ['red', 'bleu', NOW] }),
    'color.mix[1] must be a CSS colour, but is "bleu". Did you mean "blue"?',
  ],
  [withColor({ keyframes: [NOW, [0, 'rde']] }), 'color.keyframes[1][1] must be a CSS colour'],
  [withColor({ mix: ['red', 1, NOW] }), 'color.mix[1] must be a colour like the first, but is 1'],
  [withColor(NOW), 'color (param "time") must be a CSS colour'],
  [
    withColor({ param: 'tint' }, { params: { tint: 'tomatoe' } }),
    /params.tint must be .* Did you mean "tomato"/,
  ],
  [withRadius(1, { params: { time: 0 } }), 'the name "time" is reserved'],
  [withRadius({ expression: 'time' }), 'For the parameter, write { "param": "time" }'],
  [withRadius({ expression: 'baet' }, { expressions: { beat: { sin: NOW } } }), 'Did you mean "beat"?'],
  [withRadius(1, { expressions: { unused: 3 } }), 'expressions.unused must be a function and its operands'],
  [
    withRadius(1, { expressions: { a: { sin: { expression: 'a' } } } }),
    'makes the expression "a" a part of itself',
  ],
  [
    withRadius(
      1,
      chain(20_000, (next) => ({ sin: next })),
    ),
    'is nested past the limit of 1200 levels',
  ],
  [
    withRadius(
      { expression: 'e0' },
      chain(65, (next) => ({ sin: next })),
    ),
    'nested past the limit of 64 levels',
  ],
  [
    withRadius(
      1,
      chain(60, (next) => ({ add: [next, ...Array(40).fill(1)] })),
    ),
    'past the limit of 2000',
  ],
])('a mistake is named: %#', (text, message) => {
  expect(() => parseScene(text)).toThrow(message);
});
