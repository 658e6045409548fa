import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rasterize } from '@isofield/raster';
import { fitBounds } from '@isofield/visualizer';
import { expect, onTestFinished } from 'vitest';
import { toTypeScript } from '../src/editor/exports/typescript.ts';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const fixture = (name) => readFileSync(here(`fixtures/v1/${name}`), 'utf8');

/** Every example, and each file that the scene format promises to keep reading. */
export const SCENE_FILES = [
  '../../../examples',
  '../../../packages/scene/test/fixtures/v1',
  '../../../packages/scene/test/fixtures/v1/examples',
].flatMap((folder) =>
  readdirSync(here(folder))
    .filter((name) => /\.jsonc?$/.test(name))
    .map((name) => ({ name, text: readFileSync(here(`${folder}/${name}`), 'utf8') })),
);

/** The largest difference between two images' channels. */
export function difference(a, b) {
  expect([a.width, a.height]).toEqual([b.width, b.height]);
  return a.data.reduce((most, value, at) => Math.max(most, Math.abs(value - b.data[at])), 0);
}

export function expectSamePicture(actual, expected) {
  const declared = ({ params }) =>
    Object.fromEntries(Array.from(params, ([name, { value, min, max }]) => [name, { value, min, max }]));
  expect(declared(actual)).toEqual(declared(expected));
  const params = expected.params.has('time') ? { time: 0.7 } : {};
  const viewport = {
    width: 48,
    height: 48,
    bounds: fitBounds(expected, { params }) ?? [-99, -99, 99, 99],
    params,
  };
  expect(difference(rasterize(actual, viewport), rasterize(expected, viewport))).toBeLessThanOrEqual(1);
}

/** Writes files where they can import the packages, until the test ends. */
export function writeProject(files) {
  const folder = mkdtempSync(here('exported-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** The scene that a graph's exported code builds. */
export const runExported = async (graph) =>
  (await import(`${writeProject(toTypeScript(graph, [0, 0, 1, 1]))}/picture.ts`)).picture;
