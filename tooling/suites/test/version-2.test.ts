// Every later release must open this file of version 2 as the first did, so never edit it or record it again. It holds
// each option of a group, each blend mode, each list of effects, and a component of each kind with each kind of input.
import { readFileSync } from 'node:fs';
import { decodePNG } from '@isofield/harness';
import { rasterize } from '@isofield/raster';
import { parseScene, stringifyScene } from '@isofield/scene';
import { expect, test } from 'vitest';
import { expectSamePicture } from './trees/compare.ts';

const read = (name) => readFileSync(new URL(`version-2/${name}`, import.meta.url));
const text = String(read('scene.json'));

test('a file of version 2 gives the recorded picture', () => {
  const viewport = { width: 800, height: 410, bounds: [0, 0, 400, 205] };
  expectSamePicture(rasterize(parseScene(text), viewport), decodePNG(read('scene.png')), 2);
});

test('saving it again changes no data', () => {
  expect(JSON.parse(stringifyScene(parseScene(text)))).toEqual(JSON.parse(text));
});
