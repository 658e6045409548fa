import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import * as field from '../src/index.ts';
import * as math from '../src/math.ts';

async function bundle(names: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { ${names} } from '@isofield/field';`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].text;
}

test('circle and evaluate, from the built package, bring no other shape and stay under 4 kB', async () => {
  const code = await bundle('circle, evaluate');
  const shapes = Object.keys(field).filter((name) => 'definition' in field[name]);
  expect(shapes.filter((name) => code.includes(`name:"${name}"`))).toEqual(['circle']);
  expect(gzipSync(code).length).toBeLessThan(4000);
});

test('raw kernels are at /math, and only there', () => {
  expect(math.sdBox(7, 0, 5, 5)).toBe(2);
  expect(Object.keys(math).filter((name) => name in field)).toEqual([]);
  expect(Object.keys(field).filter((name) => name.endsWith('Shape'))).toEqual([]);
});
