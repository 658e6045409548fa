import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import * as field from '../src/index.ts';
import * as math from '../src/math.ts';

async function bundle(names: string, entry = '@isofield/field'): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { ${names} } from '${entry}';`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].text;
}

const shapesIn = (code: string) =>
  Object.keys(field).filter((name) => 'definition' in field[name] && code.includes(`name:"${name}"`));

test('circle and evaluate, from the built package, bring no other shape and stay under 7.2 kB', async () => {
  const code = await bundle('circle, evaluate');
  expect(shapesIn(code)).toEqual(['circle']);
  expect(gzipSync(code).length).toBeLessThan(7200);
});

test('what siblings share brings no shape', async () => {
  expect(shapesIn(await bundle('toNode', '@isofield/field/internal/tree'))).toEqual([]);
});

test('raw kernels are at /math, and only there', () => {
  expect(math.sdBox(7, 0, 5, 5)).toBe(2);
  expect(Object.keys(math).filter((name) => name in field)).toEqual([]);
  expect(Object.keys(field).filter((name) => name.endsWith('Shape'))).toEqual([]);
});
