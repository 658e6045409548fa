import { circle, evaluate, param, star, union } from '@isofield/field';
import { add, currentValue, time } from '@isofield/field/animate';
import { definitions } from '@isofield/field/internal/options';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { sceneSchema } from '../../src/file/schema.ts';
import {
  component,
  group,
  layer,
  parseComponents,
  parseScene,
  SceneFileError,
  scene,
  silhouette,
  stringifyComponents,
  stringifyScene,
} from '../../src/index.ts';
import { fileOf, fixtures, version2 } from './samples.ts';

const validate = new Ajv({ strictTuples: false }).compile(sceneSchema(definitions));
const dot = { type: 'circle', radius: 1 };
const file = (components, ...layers) => JSON.stringify({ version: 2, components, layers });

/** Reads a text that the schema must accept too. */
function read(text, parse = parseScene) {
  const result = parse(text);
  expect(validate(JSON.parse(text)) || validate.errors).toBe(true);
  return result;
}

/** The data that a drawing is saved as, which must read back as a scene that is saved alike. */
function saved(drawing) {
  const text = stringifyScene(drawing);
  expect(stringifyScene(read(text))).toBe(text);
  return JSON.parse(text);
}

const disc = (radius) => component('disc', { radius }, (inputs) => circle(inputs));

describe('saving', () => {
  const round = circle({ radius: 1 });

  test.each([
    [1, layer(round, { blendMode: 'screen', stroke: [{ width: 2 }], glow: [] })],
    [2, layer(round, { blendMode: 'overlay' })],
    [2, layer(round, { stroke: [{ width: 2 }, {}] })],
    [2, group([])],
    [2, disc(1)()],
    [2, scene([], { background: component('paper', {}, () => 'white')() })],
  ])('takes the oldest version that holds the scene: %i', (version, drawing) => {
    expect(saved(drawing).version).toBe(version);
  });

  test('keeps apart two components of one name, and leaves a third its own', () => {
    const third = component('disc2', {}, () => circle({ radius: 3 }));
    const drawing = scene([disc(1)(), disc(2)(), third()]);
    expect(saved(drawing).layers.map(({ type }) => type)).toEqual(['disc', 'disc3', 'disc2']);
    const { layers } = parseScene(stringifyScene(drawing));
    expect(layers.map(({ field }) => evaluate(field, 0, 0))).toEqual([-1, -2, -3]);
  });

  test('renames a component that has a built-in name only if the file needs that', () => {
    const mine = component('star', {}, () => round);
    const theirs = star({ radius: 9, innerRadius: 4 });
    expect(Object.keys(saved(mine()).components)).toEqual(['star']);
    expect(Object.keys(saved(union([mine(), theirs])).components)).toEqual(['star2']);
    for (const name of ['group', 'instances', 'linear'])
      expect(Object.keys(saved(component(name, {}, () => round)()).components)).toEqual([`${name}2`]);
  });

  test('writes a group that is used many times once, in a scene and in a body', () => {
    const doubled = (field) => {
      let all = group([field]);
      for (let level = 0; level < 17; level++) all = group([all, all]);
      return all;
    };
    const many = component('many', { radius: 1 }, (inputs) => doubled(circle(inputs)));
    for (const drawing of [doubled(round), many({ radius: 2 })])
      expect(JSON.stringify(saved(drawing)).length).toBeLessThan(1500);
  });

  test('gives a group and a field with one id different names', () => {
    const [field, both] = [circle({ radius: 1, id: 'it' }), group([], { id: 'it' })];
    expect(saved(scene([field, field, both, both])).layers).toEqual(['it', 'it', 'it1', 'it1']);
  });

  test('holds groups and components as deep as they go', () => {
    let [nested, inner, chain] = [round, disc(1), round];
    const wrap = component('wrap', { inner: round }, (inputs) => inputs.inner);
    for (let level = 0; level < 64; level++) nested = group([nested], { center: [1, 0] });
    for (let level = 1; level < 64; level++)
      inner = component(`level${level}`, { radius: 1 }, (inputs) => inner(inputs));
    for (let level = 0; level < 900; level++) chain = wrap({ inner: chain });
    expect(evaluate(silhouette(read(stringifyScene(nested))), 64, 0)).toBe(-1);
    expect(evaluate(silhouette(read(stringifyScene(inner({ radius: 5 })))), 0, 0)).toBe(-5);
    expect(evaluate(silhouette(read(stringifyScene(chain))), 0, 0)).toBe(-1);
    expect(() => component('deeper', {}, () => inner())).toThrow('limit of 64 levels');
  });

  test('keeps a body that is a layer with no paint a drawing, and a default with an id a field', () => {
    const icon = circle({ radius: 2, id: 'red' });
    const plain = component('plain', { a: icon, b: icon }, ({ a }) => layer(a));
    const again = read(stringifyComponents([plain]), parseComponents).plain;
    expect([again.gives, again.inputs.a.holds, again.inputs.b.holds]).toEqual(['drawing', 'field', 'field']);
  });

  test.each([
    '__proto__',
    'constructor',
    'param',
    'each',
    'input',
    'expression',
    'fill',
    'color',
    'a "b": c',
  ])('keeps a component and an input named %s', (name) => {
    const value = component(name, { [name]: 1 }, (inputs) => inputs[name]);
    const field = component(name, { [name]: 1 }, (inputs) =>
      circle({ radius: value({ [name]: inputs[name] }) }),
    );
    const text = JSON.stringify(saved(field({ [name]: 7 })));
    expect(evaluate(silhouette(parseScene(text)), 0, 0)).toBe(-7);
  });
});

describe('a library', () => {
  test('refuses a component whose name it could not keep', () => {
    const clashing = component('circle', { size: 3 }, ({ size }) => circle({ radius: size }));
    expect(() => stringifyComponents([clashing])).toThrow('the name "circle" is taken');
  });

  const beat = component('beat', { by: 1 }, ({ by }) => add(by, time, param('lead', 10)), { help: 'Grows.' });
  const ball = component('ball', {}, () => circle({ radius: beat({ by: 2 }) }));

  test('holds its components, those that they use, and their parameters', () => {
    const library = read(stringifyComponents([ball]), parseComponents);
    expect(Object.keys(library)).toEqual(['beat', 'ball']);
    expect([library.beat.help, currentValue(library.beat(), { time: 3 })]).toEqual(['Grows.', 14]);
    expect(evaluate(library.ball(), 0, 0, { lead: 0 })).toBe(-2);
    expect(read(stringifyComponents([]), parseComponents)).toEqual({});
  });

  test('is no scene, though a scene file will do for one', () => {
    expect(() => parseScene(stringifyComponents([ball]))).toThrow(/is a library.*"type": "beat"/);
    expect(Object.keys(read(version2, parseComponents))).toContain('button');
    expect(parseComponents(fileOf(dot))).toEqual({});
    expect(() => stringifyComponents([ball()])).toThrow('item 0 must be a component, but is a field');
  });
});

describe('reading', () => {
  test('a component hides a built-in kind, and may have the name of a fill or of a group', () => {
    const gradient = { type: 'linear', from: [0, 0], to: [1, 0], colors: ['red', 'blue'] };
    const components = { star: { body: dot }, linear: { body: 'red' }, group: { body: dot } };
    const layers = [{ type: 'linear' }, gradient].map((fill) => ({ fill, field: { type: 'star' } }));
    const drawing = read(file(components, ...layers, { type: 'group', of: [{ type: 'group' }] }));
    expect(drawing.layers.map(({ fill }) => fill?.kind ?? fill?.type)).toEqual([
      'color',
      'linear',
      undefined,
    ]);
    expect(drawing.layers.map(({ field }) => evaluate(field, 0, 0))).toEqual([-1, -1, -1]);
  });

  test('a shape of version 1 may be called "group", and can then be put in one', () => {
    const { shapes } = JSON.parse(fixtures['own-shapes.json']);
    const text = fileOf({ type: 'group', radius: 3 }, { shapes: { group: shapes.dot } });
    expect(saved(read(text))).toEqual(JSON.parse(text));
    expect(Object.keys(saved(group(parseScene(text).layers)).shapes)).toContain('group');
  });

  test.each([
    [{ type: 'group', of: [] }, {}, 'layers[0] is a group'],
    [{ stroke: [{}, {}], field: dot }, {}, 'layers[0].stroke is a list of effects'],
    [{ blendMode: 'hue', field: dot }, {}, 'layers[0].blendMode is "hue"'],
    [dot, { components: {} }, 'components holds components'],
  ])('version 1 with %j is told to say 2', (entry, rest, what) => {
    expect(() => parseScene(fileOf(entry, rest))).toThrow(
      `${what}, which version 1 doesn't have. Write "version": 2`,
    );
  });

  const knob = {
    inputs: { size: { default: 5, max: 9 }, icon: dot },
    body: { type: 'circle', radius: { input: 'size' } },
  };
  const use = { type: 'knob' };
  const others = { knob, panel: { body: { field: dot } }, two: { body: 2 } };
  const using = (entry) => file(others, entry);
  const defining = (definition) => file({ ...others, it: definition });

  test.each([
    [using({ ...use, szie: 1 }), 'layers.0.szie', 'is unknown. Did you mean "size"?'],
    [using({ ...use, size: 10 }), 'layers.0.size', 'must be a number'],
    [using({ ...use, size: dot }), 'layers.0.size', 'must be a number'],
    [using({ ...use, icon: 3 }), 'layers.0.icon', 'must be a field'],
    [using({ type: 'knbo' }), 'layers.0.type', 'Did you mean "knob"?'],
    [using({ type: 'pannel', opacity: 1 }), 'layers.0.type', 'Did you mean "panel"?'],
    [using({ ...dot, radius: { type: 'tow' } }), 'layers.0.radius', 'must be a number'],
    [
      using({ type: 'two' }),
      'layers.0',
      'must be a layer or a field, but the component "two" gives a number',
    ],
    [
      using({ field: { type: 'panel' } }),
      'layers.0.field',
      'must be a field, but the component "panel" gives a drawing',
    ],
    [
      using({ ...dot, radius: use }),
      'layers.0.radius',
      'must be a value, but the component "knob" gives a field',
    ],
    [using({ field: { type: 'group', of: [] } }), 'layers.0.field', 'To join fields, use "union"'],
    [using({ input: 'size' }), 'layers.0', "which only a component's body can use"],
    [using({ type: 'group', opacity: 2, of: [] }), 'layers.0.opacity', 'must be a number from 0 to 1'],
    [using({ type: 'group', children: [] }), 'layers.0.children', 'A group takes'],
    [
      using({ stroke: [{}, { width: -1 }], field: dot }),
      'layers.0.stroke.1.width',
      'must be a number from 0',
    ],
    [defining({}), 'components.it.body', 'but is missing'],
    [defining({ body: [dot, dot] }), 'components.it.body', 'For several layers, write { "type": "group"'],
    [defining({ inputs: { id: 1 }, body: 1 }), 'components.it.inputs.id', 'no input may be named "id"'],
    [defining({ inputs: { a: 'tomatoe' }, body: 1 }), 'components.it.inputs.a', 'Did you mean "tomato"?'],
    [
      defining({ inputs: { a: { default: 1, unit: 'px' } }, body: 1 }),
      'components.it.inputs.a.unit',
      '"length"',
    ],
    [defining({ ...knob, body: { input: 'szie' } }), 'components.it.body.input', 'Did you mean "size"?'],
    [defining({ ...knob, body: { field: 'icon' } }), 'components.it.body.field', 'write { "input": "icon" }'],
    [defining({ ...knob, body: { field: { input: 'size' } } }), 'components.it.body.field', 'holds a value'],
    [defining({ body: { type: 'it' } }), 'components.it.body', 'makes the component "it" use itself'],
    [defining({ inputs: { a: { type: 'it' } }, body: dot }), 'components.it.inputs.a', 'use itself'],
    [
      file({ a: { body: { type: 'b' } }, b: { body: { type: 'a' } } }),
      'components.b.body',
      'itself, through "b"',
    ],
    [file({ circle: { body: dot } }), 'components.circle.body', 'To use the built-in circle'],
    [
      defining({ groups: { a: { type: 'group', of: ['a'] } }, body: 'a' }),
      'components.it.groups.a.of.0',
      'a part of itself',
    ],
  ])('a mistake is found where it is: %#', (text, path, message) => {
    const error = errorOf(text);
    expect(error).toBeInstanceOf(SceneFileError);
    expect([error.path.join('.'), error.message]).toEqual([path, expect.stringContaining(message)]);
  });

  const r = { input: 'r' };
  const chainOf = (count, first, next) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, at) => [
        `c${at}`,
        { inputs: { r: 1 }, body: at === count - 1 ? first : next({ type: `c${at + 1}` }) },
      ]),
    );
  const pair = (inner) => [
    { ...inner, r },
    { ...inner, r: { add: [r, 1] } },
  ];

  test.each([
    ['doubles 40 times', chainOf(40, dot, (inner) => ({ type: 'union', of: [inner, inner] }))],
    ['doubles a drawing', chainOf(40, { field: dot }, (inner) => ({ type: 'group', of: [inner, inner] }))],
    [
      'doubles with other inputs',
      chainOf(40, { ...dot, radius: r }, (inner) => ({ type: 'union', of: pair(inner) })),
    ],
    ['doubles a value', chainOf(40, r, (inner) => ({ add: pair(inner) }))],
    ['nests 5,000 deep', chainOf(5000, dot, (inner) => inner)],
  ])('a component that %s meets a limit', (_, components) => {
    expect(errorOf(file(components, { type: 'c0' })).message).toMatch(
      /^Line 1, column \d+: .*past the limit of/,
    );
  });

  test('so do named groups that double, or that nest too deep', () => {
    for (const [count, copies] of [
      [40, 2],
      [5000, 1],
    ]) {
      const entries = Array.from({ length: count }, (_, at) => [
        `g${at}`,
        { type: 'group', of: at === count - 1 ? [] : Array(copies).fill(`g${at + 1}`) },
      ]);
      const text = fileOf('g0', { version: 2, groups: Object.fromEntries(entries) });
      expect(errorOf(text).message).toContain('past the limit of');
    }
  });
});

test.each([
  { version: 2 },
  { version: 1, components: {} },
  { version: 2, layers: [{ type: 'group', opacity: 2, of: [] }] },
  { version: 2, layers: [{ type: 'group', of: [{ type: 'cirlce' }] }] },
  { version: 2, layers: [{ fill: { type: 'lineer' }, field: dot }] },
  { version: 2, components: { it: { inputs: { center: 1 }, body: 1 } } },
  { version: 2, components: { it: { body: { type: 'circle', radius: -1 } } } },
])('the schema refuses %j', (data) => expect(validate(data)).toBe(false));

function errorOf(text) {
  try {
    parseScene(text);
  } catch (error) {
    return error;
  }
}
