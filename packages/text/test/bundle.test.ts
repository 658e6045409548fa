import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { pathOf } from './fonts.ts';

const APP = `
import { readFileSync } from 'node:fs';
import { layoutText, loadFont } from '@isofield/text';
const font = loadFont(readFileSync(process.argv[2]));
console.log(layoutText(font, 'H H', { size: 2048, maxWidth: 2048 }).width);`;

test.each([
  ['esm', 'app.mjs'],
  ['cjs', 'app.cjs'],
])('the built package runs from a bundle for Node, as %s', async (format, name) => {
  const folder = mkdtempSync(join(tmpdir(), 'isofield-text-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, name);
  const stdin = { contents: APP, resolveDir: import.meta.dirname };
  await build({ stdin, outfile, format, platform: 'node', bundle: true });
  expect(String(execFileSync(process.execPath, [outfile, pathOf('inter')]))).toBe('1522\n');
});
