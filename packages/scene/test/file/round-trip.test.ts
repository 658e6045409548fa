import {
  box,
  circle,
  evaluate,
  instances,
  param,
  ring,
  smoothUnion,
  subtract,
  translate,
  union,
} from '@isofield/field';
import { buildNode, definitions, operandsTaken } from '@isofield/field/internal/options';
import { seededRandom } from '@isofield/harness/random';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { sceneSchema } from '../../src/file/schema.ts';
import { layer, parseScene, scene, stringifyScene } from '../../src/index.ts';
import { examples, fileOf, firstExamples, fixtures } from './samples.ts';

const reread = (field) => parseScene(stringifyScene(field)).layers[0].field;
const disc = (x) => circle({ center: [x, 0], radius: 1 });
const validate = new Ajv({ strictTuples: false }).compile(sceneSchema(definitions));

function schemaErrors(text) {
  validate(JSON.parse(text));
  return validate.errors;
}

test('the text is laid out for reading', () => {
  const blob = smoothUnion(
    [circle({ center: [-60, 0], radius: 50, color: 'tomato' }), box({ size: [80, 80], id: 'tile' })],
    param('blend', 24, { min: 0, max: 80 }),
  );
  expect(stringifyScene(scene([blob, layer(ring(blob, 2), { fill: 'white' })]))).toBe(`{
  "version": 1,
  "params": { "blend": { "default": 24, "min": 0, "max": 80 } },
  "fields": {
    "smoothUnion1": {
      "type": "smoothUnion",
      "k": { "param": "blend" },
      "of": [
        { "type": "circle", "radius": 50, "center": [-60, 0], "color": "tomato" },
        { "type": "box", "id": "tile", "size": [80, 80] }
      ]
    }
  },
  "layers": [
    "smoothUnion1",
    { "fill": "white", "field": { "type": "ring", "radius": 2, "of": "smoothUnion1" } }
  ]
}
`);
});

test.each(definitions)('$name is saved with all its options, as the schema says', (definition) => {
  const options = Object.fromEntries(
    Object.entries(definition.options).map(([name, option]) => [name, option.default]),
  );
  const count = { none: 0, one: 1, chain: 2, list: 3 }[operandsTaken(definition)];
  const field = buildNode(definition, [disc(0), disc(1), disc(3)].slice(0, count), options);
  const copy = reread(field);
  expect(copy.definition).toBe(definition);
  expect(copy.options).toEqual(options);
  expect(evaluate(copy, 7, -3)).toBe(evaluate(field, 7, -3));
  expect(schemaErrors(stringifyScene(field))).toBeNull();
});

test('packed numbers come back bit for bit, and stay short', () => {
  const random = seededRandom(1);
  const center = Float32Array.from({ length: 4000 }, () => (random() - 0.5) * 10 ** (random() * 50 - 33));
  center.set([0.1, -2.5]);
  const field = union([instances(circle, { center, radius: 1 })]);
  expect(reread(field).operands[0].options.center).toEqual(center);
  expect(stringifyScene(field)).toContain(' 0.1, -2.5, ');
});

test('any text can be a name or an id', () => {
  const names = ['__proto__', 'constructor', '0', 'a"b\\c\n', '\u2028', '// x', 'circle'];
  const shapes = names.map((name, index) => circle({ id: name, radius: param(name, index) }));
  const { operands } = reread(union([...shapes, ...shapes]));
  expect(operands.map(({ options }) => [options.id, options.radius.name])).toEqual(
    [...names, ...names].map((name) => [name, name]),
  );
});

test('fields of the same name from two files stay apart', () => {
  const [small, large] = [1, 2].map((radius) =>
    parseScene(fileOf('dot', { fields: { dot: { type: 'circle', radius } } })),
  );
  const { layers } = parseScene(stringifyScene(scene([...small.layers, ...large.layers])));
  expect(layers.map(({ field }) => evaluate(field, 0, 0))).toEqual([-1, -2]);
});

test('a colour that could not be read back is refused', () => {
  expect(() => stringifyScene(circle({ radius: 1, color: 'tomatoe' }))).toThrow(
    'circle: color must be a CSS colour',
  );
});

describe('large trees', () => {
  const repeated = (times, step) =>
    Array.from({ length: times }).reduce((field, _, index) => step(field, index), disc(-5));

  test('a fold of 100,000 steps is one list', () => {
    const fold = repeated(100_000, (field, index) => smoothUnion([field, disc(index)], 2));
    const copy = reread(fold);
    expect(copy.operands).toHaveLength(100_001);
    expect(evaluate(copy, 777.3, 1)).toBe(evaluate(fold, 777.3, 1));
  });

  test.each([
    ['a union nested 30,000 deep on the right', 30_000, (field, index) => union([disc(index), field])],
    [
      'a fold whose blend changes at each step',
      1000,
      (field, index) => smoothUnion([field, disc(index)], 1 + (index % 2)),
    ],
    ['a chain of cuts', 50, (field, index) => subtract(field, disc(index - 4.5))],
    ['1,000 transforms', 1000, (field) => translate(field, [0.01, 0])],
  ])('%s keeps its value', (_, times, step) => {
    const field = repeated(times, step);
    expect(evaluate(reread(field), 3.3, 1)).toBe(evaluate(field, 3.3, 1));
  });

  test('1,000 levels can be typed in place', () => {
    const open = '{"type":"smoothUnion","k":0,"of":[{"type":"circle","radius":1},';
    const text = `{"version":1,"layers":[{"field":${open.repeat(1000)}{"type":"box","size":[4,4]}${']}'.repeat(1000)}}]}`;
    expect(evaluate(parseScene(text).layers[0].field, 0, 0)).toBe(-2);
  });

  test('a subtree doubled 19 times stays shared', () => {
    const doubled = repeated(19, (field) => union([field, field]));
    expect(stringifyScene(doubled).length).toBeLessThan(2000);
    const [first, second] = reread(doubled).operands;
    expect(first).toBe(second);
  });
});

describe('the schema', () => {
  const files = [fixtures, firstExamples, examples]
    .flatMap((files) => Object.entries(files))
    .filter(([name]) => name.endsWith('.json'));

  test.each(files)('and the reader accept %s', (_, text) => {
    expect(schemaErrors(text)).toBeNull();
    expect(schemaErrors(stringifyScene(parseScene(text)))).toBeNull();
  });

  test.each([
    { type: 'circel', radius: 1 },
    { type: 'circle' },
    { type: 'circle', radius: -1 },
    { type: 'circle', radius: 1, colour: 'red' },
    { type: 'circle', radius: { each: [1] } },
    { type: 'star', radius: 2, innerRadius: 1, count: 2.5 },
    { type: 'segment', from: 0, to: [1, 1] },
    { type: 'subtract', of: [{ type: 'circle', radius: 1 }] },
    { type: 'instances', of: 'circle', radius: { each: [1] } },
    { field: { type: 'circle', radius: 1 }, opacity: 2 },
  ])('and the reader refuse %j', (bad) => {
    expect(schemaErrors(fileOf(bad))).not.toBeNull();
    expect(() => parseScene(fileOf(bad))).toThrow('layers[0]');
  });

  test('follows from the form of a default: a choice, four numbers or a list of points', () => {
    const options = {
      cap: { default: 'round', choices: ['round', 'flat'], help: '' },
      corners: { default: [0, 0, 0, 0], uniform: true, help: '' },
      points: { default: [[0, 0]], help: '' },
    };
    const isValid = new Ajv().compile(sceneSchema([{ type: 'shape', name: 'odd', help: '', options }]));
    const good = {
      type: 'odd',
      cap: 'flat',
      corners: 2,
      points: [
        [1, 2],
        [3, 4],
      ],
    };
    const changes = [
      {},
      { corners: [1, 2, 3, 4] },
      { cap: 'square' },
      { corners: [1, 2] },
      { points: [1, 2] },
    ];
    const verdicts = changes.map((change) => isValid({ version: 1, layers: [{ ...good, ...change }] }));
    expect(verdicts).toEqual([true, true, false, false, false]);
  });
});
