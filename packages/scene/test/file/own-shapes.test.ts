import { circle, evaluate, pipe, union } from '@isofield/field';
import { defineShape } from '@isofield/field/custom';
import { definitions } from '@isofield/field/internal/options';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { sceneSchema } from '../../src/file/schema.ts';
import { parseScene, scene, stringifyScene } from '../../src/index.ts';
import { fileOf, fixtures } from './samples.ts';

const giving = (term) => ({
  functions: [{ name: 'circle', parameters: ['x', 'y'], body: [['return', term]] }],
});
const valuesOf = (text) => parseScene(text).layers.map(({ field }) => evaluate(field, 0, 0));

test('shapes of one name are saved apart from each other and from the built-in one', () => {
  const [one, two] = [1, 2].map((value) => defineShape(giving(value)));
  const text = stringifyScene(scene([one(), two(), circle({ radius: 3 }), one()]));
  expect(Object.keys(JSON.parse(text).shapes)).toEqual(['circle2', 'circle3']);
  expect(valuesOf(text)).toEqual([1, 2, -3, 1]);
});

test("a file's own shape hides a built-in one, so a new release can't change what the file means", () => {
  expect(valuesOf(fileOf({ type: 'circle' }, { shapes: { circle: { kernel: giving(7) } } }))).toEqual([7]);
});

test('a newer operator needs version 2, but a shape of your own by its name does not', () => {
  const text = stringifyScene(pipe(circle({ radius: 3 }), circle({ radius: 4 }), 1));
  expect(JSON.parse(text).version).toBe(2);
  expect(() => parseScene(text.replace('"version": 2', '"version": 1'))).toThrow(
    'layers[0].type is "pipe", which version 1',
  );
  expect(valuesOf(fileOf({ type: 'pipe' }, { version: 1, shapes: { pipe: { kernel: giving(7) } } }))).toEqual(
    [7],
  );
});

test.each([
  [
    { own: { kernel: giving(['plus', 1, 2]) } },
    'shapes.own.kernel.functions[0].body[0][1][0] must be the name of',
  ],
  [{ own: { kernel: giving(1), lipshitz: 2 } }, 'shapes.own.lipshitz is unknown. Did you mean "lipschitz"?'],
  [{ own: { kernel: '(x, y) => x' } }, 'shapes.own.kernel must be the data that compileKernel gives'],
  [{ 'a b': { kernel: giving(1) } }, 'shapes["a b"] must be an identifier'],
  [{ instances: { kernel: giving(1) } }, 'shapes.instances has a reserved name'],
])('a bad shape is refused with its path, even if it is not used: %#', (shapes, message) => {
  expect(() => parseScene(JSON.stringify({ version: 1, shapes, layers: [] }))).toThrow(message);
});

test('more than 64 shapes are neither saved nor opened', () => {
  const names = Array.from({ length: 65 }, (_, index) => `own${index}`);
  const shapes = Object.fromEntries(names.map((name) => [name, { kernel: giving(1) }]));
  expect(() => parseScene(fileOf({ type: 'own0' }, { shapes }))).toThrow('past the limit of 64');
  expect(() => stringifyScene(union(names.map(() => defineShape(giving(1))())))).toThrow(
    'past the limit of 64',
  );
});

test('the schema accepts own shapes, and still catches a misspelt type in a file that has none', () => {
  const validate = new Ajv({ strictTuples: false }).compile(sceneSchema(definitions));
  const file = JSON.parse(fixtures['own-shapes.json']);
  expect(validate(file)).toBe(true);
  expect(validate({ ...file, shapes: { dot: { exact: true } } })).toBe(false);
  const misspelt = [{ type: 'cirlce' }, { type: 'instances', of: 'cirlce' }];
  for (const item of misspelt) {
    expect(validate({ version: 1, layers: [{ field: { type: 'union', of: [item] } }] })).toBe(false);
  }
});
