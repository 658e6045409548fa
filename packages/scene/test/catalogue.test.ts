import { circle } from '@isofield/field';
import { expect, test } from 'vitest';
import { layer, parseCSSColor, parseScene } from '../src/index.ts';
import { fillKinds, layerOptions } from '../src/paint/kinds.ts';

const dot = circle({ radius: 5 });
const SAMPLES = {
  colors: ['red', 'blue'],
  stops: [0, 1],
  image: { data: new Uint8ClampedArray(4), width: 1, height: 1 },
  field: dot,
  text: 'a',
  fill: 'red',
};

const sample = (options) =>
  Object.fromEntries(
    Object.entries(options).map(([name, option]) => [
      name,
      option.options ? sample(option.options) : (option.default ?? SAMPLES[option.holds]),
    ]),
  );

test('a layer takes every option and fill that is described', () => {
  const options = layerOptions();
  expect(layer(dot, sample(options))).toMatchObject({ glow: { radius: 16 }, opacity: 1 });
  expect(fillKinds().map(({ name }) => name)).toEqual(options.fill.fills);
  for (const { name, options } of fillKinds())
    expect(layer(dot, { fill: { type: name, ...sample(options) } }).fill.type).toBe(name);
  expect(JSON.parse(JSON.stringify(options))).toStrictEqual(options);
});

test("the reader ignores an editor's key", () => {
  expect(parseScene('{ "version": 1, "layers": [], "editor": { "type": "any" } }').layers).toEqual([]);
});

test('a colour picker can read CSS colours', () => {
  expect([' Red', 'rgb(0 0 255 / 50%)', 'reddish'].map(parseCSSColor)).toEqual([
    [1, 0, 0, 1],
    [0, 0, 1, 0.5],
    undefined,
  ]);
});
