import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { definitions } from '@isofield/field/internal/options';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { sceneSchema } from '../../src/file/schema.ts';

async function bundle(names: string, platform = 'browser'): Promise<string> {
  const contents = `export { ${names} } from '@isofield/scene';`;
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const result = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    minify: true,
    format: 'esm',
    platform,
    write: false,
  });
  return result.outputFiles[0].text;
}

test('only what reads files brings the parser and the catalogue', async () => {
  // An error code of the parser and a shape.
  const signs = ['CommaExpected', 'innerRadius'].map((sign) => new RegExp(sign));
  const reading = await bundle('parseScene');
  const drawing = await bundle('scene, layer');
  expect(signs.filter((sign) => !sign.test(reading))).toEqual([]);
  expect(signs.filter((sign) => sign.test(drawing))).toEqual([]);
});

test('the reader works in a bundle for Node', async () => {
  const url = `data:text/javascript,${encodeURIComponent(await bundle('parseScene', 'node'))}`;
  const { parseScene } = await import(url);
  expect(parseScene('{ "version": 1, "background": "red", "layers": [] }').background).toBe('red');
});

test('the package publishes the schema', () => {
  expect(createRequire(import.meta.url)('@isofield/scene/schema.json')).toEqual(sceneSchema(definitions));
});
