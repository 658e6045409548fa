import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

async function bundle(names: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { ${names} } from '@isofield/wgsl';`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].text;
}

const functionsIn = (code: string) => [...code.matchAll(/fn (\w+)\(/g)].map((match) => match[1]);

test('one chunk of the built package brings nothing else', async () => {
  const { sdCircle } = await import('../src/index.ts');
  const code = await bundle('sdCircle');
  expect(functionsIn(code)).toEqual(['sdCircle']);
  expect(code.length).toBeLessThan(sdCircle.length + 60);
});

test('link brings no chunks', async () => {
  const code = await bundle('link, sdBox');
  expect(functionsIn(code)).toEqual(['sdBox']);
  expect(code.length).toBeLessThan(2500);
});

test('toWGSL brings no parser and no paint', async () => {
  const code = await bundle('toWGSL');
  expect(code).toContain('sdStar');
  expect(code).not.toMatch(/babel|gradientLinear|oklab/i);
});
