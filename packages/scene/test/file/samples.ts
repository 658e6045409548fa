import { readdirSync, readFileSync } from 'node:fs';

const read = (folder: URL) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => /\.jsonc?$/.test(name))
      .map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]),
  );

/** Files of version 1, by name. Every later release must read them as they are: add to them, but never edit one. */
export const fixtures = read(new URL('../fixtures/v1/', import.meta.url));
export const firstExamples = read(new URL('../fixtures/v1/examples/', import.meta.url));
export const examples = read(new URL('../../../../examples/', import.meta.url));
export const version2 = read(new URL('../../../../tooling/suites/test/version-2/', import.meta.url))[
  'scene.json'
];

/** A file with one layer. */
export const fileOf = (layer, rest = {}) => JSON.stringify({ version: 1, ...rest, layers: [layer] });
