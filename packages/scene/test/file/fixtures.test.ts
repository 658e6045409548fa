import { evaluate, pick } from '@isofield/field';
import { expect, test } from 'vitest';
import { parseScene, stringifyScene } from '../../src/index.ts';
import { fixtures } from './samples.ts';

const atOrigin = (...values) => values.map((value, layer) => [layer, 0, 0, value]);

// Layer, x, y, the value worked by hand, and parameters.
const VALUES = {
  'shapes.json': [
    [0, 13, 24, 0],
    [1, 0, 13, 3],
    [1, 6, 12, 3],
    [2, 0, 0, -4],
    [3, 13, 4, 4],
    [4, 0, -12, 2],
    [5, 0, 20, 10],
    [6, 3, 4, 4],
  ],
  'operators.json': atOrigin(1, 2, 1, -1, 0.4375, 2.5625, -0.4375, 0.75, 0.75, -2, 4, 1, 3, 3, 2).concat([
    [11, 0, 2, -1],
  ]),
  'more-operators.json': atOrigin(
    -2,
    2,
    -5,
    -6,
    2,
    3,
    1.5,
    8,
    0,
    5,
    3,
    2,
    2,
    0,
    0,
    3 * Math.sin(1),
    2,
    1,
    4,
  ).concat([
    [11, 6, 0, -2],
    [12, 0, 4, -2],
    [13, 0, 2, 2 * Math.sin(9 / 16)],
    [14, 2, 0, -2 * Math.sin(1)],
    // Recorded, so that a seed keeps its bumps.
    [19, 1, 2, 2.6461001952628505],
    [19, -17.5, 3, -10.721526139020458],
  ]),
  'parameters.json': [
    [0, 0, 0, 3],
    [0, 0, 0, 6, { at: [6, 8], größe: 99 }],
    [1, 0, 0, 6],
    [2, 15, 0, 3],
    [2, 15, 0, -4, { spots: new Float32Array([15, 0]), radii: new Float32Array([4]) }],
    [3, 20, 5, 3],
    [3, 0, 50, -1],
  ],
  'own-shapes.json': [
    [0, 0, 0, 3],
    [0, 0, 0, 1, { size: 4 }],
    [1, 30, 12, 7],
    [2, -10, 3, 4],
    [2, 5, 0, 8],
    [2, 30, 0, 18],
  ],
  'expressions.json': [
    [0, 0, 0, -10],
    [0, 0, 0, -11.25, { time: 0.5 }],
    [0, 0, 0, -20, { time: 2, speed: 1 }],
    [1, 0, 0, 3],
    [1, 0, 8, -13, { time: Math.PI / 2, at: [5, 12] }],
    [2, 0, 0, 4, { time: 1 }],
    [2, 0, 0, 4, { time: 99 }],
    [3, 0, 0, -5],
    [3, 0, 0, -3, { speed: 0 }],
  ],
  'outlines.json': [
    [0, 0, -13, 3],
    [0, 0, 1, 1],
    [0, 0, -7, -3],
    [1, 15, 15, 5],
    [1, 46, 0, 4],
  ],
  'paint.json': [
    [0, 0, 0, -10],
    [7, 13, 0, 3],
  ],
  'grids.json': [
    [0, 1, 1, 4],
    [1, 12, 4, 4],
    [1, 16, 10, 15],
    [2, 0.5, 0.5, 4],
    [2, 1.5, 1.5, -4],
    [3, 1, 1, -256.5],
  ],
  'commented.jsonc': [
    [0, 0, 0, 4],
    [0, 7, 0, -3],
  ],
};

test.each(Object.keys(fixtures))('%s gives its values, also once saved again', (name) => {
  const scene = parseScene(fixtures[name]);
  for (const { layers } of [scene, parseScene(stringifyScene(scene))]) {
    for (const [layer, x, y, value, params] of VALUES[name]) {
      expect(evaluate(layers[layer].field, x, y, params), `layer ${layer}`).toBeCloseTo(value, 12);
    }
  }
});

test('paint and ids are read', () => {
  const { background, layers } = parseScene(fixtures['shapes.json']);
  expect(background).toBe('#f8f5ee');
  expect(pick(layers[0].field, 10, 20)).toBe('sun');
  expect([layers[0], layers[2]].map(({ field }) => field.options.color)).toEqual(['gold', [0, 0.5, 1, 0.25]]);
  expect(layers[5]).toMatchObject({ id: 'ground', fill: 'teal', opacity: 0.5 });
  expect(layers[6].fill).toEqual({ type: 'distance', scale: 100 });
  expect(parseScene(fixtures['parameters.json']).layers[0].opacity).toMatchObject({
    name: 'fade',
    value: 0.5,
  });
});

test.each([
  'shapes.json',
  'operators.json',
  'parameters.json',
  'own-shapes.json',
  'expressions.json',
  'outlines.json',
  'paint.json',
  'grids.json',
])('saving %s again changes no data', (name) => {
  expect(JSON.parse(stringifyScene(parseScene(fixtures[name])))).toEqual(JSON.parse(fixtures[name]));
});

test.each([
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['tabs', (text) => text.replaceAll('  ', '\t')],
])('a file saved with %s is the same scene', (_, resave) => {
  const text = fixtures['commented.jsonc'];
  expect(stringifyScene(parseScene(resave(text)))).toBe(stringifyScene(parseScene(text)));
});
