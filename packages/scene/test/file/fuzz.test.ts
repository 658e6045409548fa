import { evaluate } from '@isofield/field';
import { definitions } from '@isofield/field/internal/options';
import { seededRandom } from '@isofield/harness/random';
import Ajv from 'ajv';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { sceneSchema } from '../../src/file/schema.ts';
import { parseScene, SceneFileError, silhouette, stringifyScene } from '../../src/index.ts';
import { Program } from '../../src/program/program.ts';
import { toScene } from '../../src/scene.ts';
import { fixtures, version2 } from './samples.ts';

const validate = new Ajv({ strictTuples: false }).compile(sceneSchema(definitions));

const KEYS = [
  '__proto__',
  'constructor',
  'toString',
  'length',
  'type',
  'of',
  'param',
  'each',
  'expression',
  'add',
  'mix',
  'keyframes',
  'field',
  'count',
  'color',
  'default',
  'min',
  '',
  '0',
  'input',
  'body',
  'mask',
  'kernel',
  'lipschitz',
  'boundingRadius',
];
const VALUES = [
  ...[null, true, 0, -1, 0.5, 1e9, 1e18, -1e18, 1e308, 5e-324, [], {}, [[]], [null, null], [1e18, 1e18]],
  ...[
    'a',
    'b',
    'around',
    'washer',
    'union',
    'instances',
    'rgb(',
    'rgb(1 2)',
    'color(x 1 1 1)',
    '#12',
    ...KEYS,
  ],
  ...[
    'x',
    'i',
    'least',
    'folded',
    'call',
    'set',
    'for',
    'return',
    'divide',
    'beads',
    ['break'],
    ['sqrt', 'x'],
  ],
  ...[
    { param: '__proto__' },
    { param: 'at' },
    { param: 'spots' },
    { param: 'time' },
    { param: 'ink' },
    { expression: 'beat' },
    { expression: 'constructor' },
    { divide: [1, 0] },
    { pow: [-1e18, 1e18] },
    { each: [] },
    { each: [1e39] },
    { type: 'distance' },
    { type: 'button' },
    { type: 'half' },
    { input: 'tint' },
  ],
];
const SNIPPETS = [
  '"',
  '\\',
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  '/*',
  '//',
  '\0',
  '\ud800',
  '-',
  'e999',
  '['.repeat(3000),
];
/** What the engine says when code meets what it did not expect. */
const ACCIDENT = /Cannot (read|convert)|is not (a function|iterable)|call stack|\[object |Invalid array/;

const containersOf = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(containersOf)] : [];

function mutations(seed, texts) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const oneOf = (list) => list[below(list.length)];

  function mutateData(text) {
    const file = parse(text);
    for (let left = 1 + below(2); left > 0; left--) {
      const containers = containersOf(file);
      const target = oneOf(containers);
      const key =
        (random() < 0.8 && oneOf(Object.keys(target))) ||
        (Array.isArray(target) ? target.length : oneOf(KEYS));
      const value = structuredClone(oneOf(random() < 0.6 ? VALUES : containers));
      if (random() < 0.15) delete target[key];
      else Object.defineProperty(target, key, { value, enumerable: true, configurable: true });
    }
    return JSON.stringify(file);
  }

  function mutateText(text) {
    const at = below(text.length);
    return text.slice(0, at) + oneOf(['', oneOf(SNIPPETS)]) + text.slice(at + oneOf([0, 1, 20, text.length]));
  }

  return () => (random() < 0.75 ? mutateData : mutateText)(oneOf(texts));
}

function outcomeOf(text) {
  let scene;
  try {
    scene = parseScene(text);
  } catch (error) {
    expect(error, text).toBeInstanceOf(SceneFileError);
    expect(error.message, text).toMatch(/^Line \d+, column \d+: .{10,300}$/);
    expect(error.message, text).not.toMatch(ACCIDENT);
    return 'refused';
  }
  expect(evaluate(silhouette(scene), 1, 2), text).not.toBeNaN();
  expect(() => new Program(toScene(scene)), text).not.toThrow();
  if (text.startsWith('{"version":2')) expect(validate(JSON.parse(text)) || validate.errors, text).toBe(true);
  const saved = stringifyScene(scene);
  expect(stringifyScene(parseScene(saved)), text).toBe(saved);
  return 'read';
}

test.each([1, 2, 3, 4])('a mutated file ends in a usable scene or a clear error: seed %i', (seed) => {
  const next = mutations(seed, seed < 4 ? Object.values(fixtures) : [version2]);
  const counts = { read: 0, refused: 0 };
  // Each round of version 2 reads, validates and flattens a large scene.
  const rounds = seed < 4 ? 1500 : 300;
  for (let round = 0; round < rounds; round++) counts[outcomeOf(next())]++;
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(rounds / 15);
  expect(Object.keys(Object.prototype)).toEqual([]);
});
