import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { decode as decodeTIFF } from 'tiff';
import { expect, test } from 'vitest';
import { openShell } from './shell.ts';

const INTER = readFileSync(
  createRequire(import.meta.url).resolve('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2'),
);
const read = ({ folder }, name, encoding) => readFileSync(join(folder, name), encoding);

test('bakes a 16-bit PNG and a float TIFF, and prints what reads them', async () => {
  const shell = openShell();
  const flags = '--size 32 --bounds -16,-16,16,16 --range 10 --set radius=12';
  const [png] = await Promise.all([
    shell.run(`bake dot.json -o dot.png --depth 16 ${flags}`),
    shell.run(`bake dot.json -o dot.tif --type mtsdf ${flags}`),
  ]);
  expect(JSON.parse(png.stdout)).toEqual({
    type: 'sdf',
    width: 32,
    height: 32,
    channels: 1,
    depth: 16,
    bounds: [-16, -16, 16, 16],
    range: 10,
  });
  const expected = 0.5 - (Math.hypot(10.5, 0.5) - 12) / 10;
  expect(decode(read(shell, 'dot.png')).data[16 * 32 + 26] / 65535).toBeCloseTo(expected, 4);
  const [tiff] = decodeTIFF(read(shell, 'dot.tif'));
  expect(tiff.data).toBeInstanceOf(Float32Array);
  expect(tiff.data[4 * (16 * 32 + 26) + 3]).toBeCloseTo(expected, 3);
});

test('packs a font, from a list of characters as Windows saves it, and names those it lacks', async () => {
  const shell = openShell({ 'inter.woff2': INTER, 'list.txt': '\ufeffAV\r\n漢A' });
  const { stderr } = await shell.run(
    'atlas inter.woff2 -o out/f.png --characters-file list.txt --layout bmfont-text',
  );
  expect(stderr).toContain('warning: Inter has no glyph for "漢" (U+6F22)');
  const layout = read(shell, 'out/f.fnt', 'utf8');
  expect(layout).toMatch(/page id=0 file="f.png"\nchars count=2\n/);
  expect(layout).toMatch(/kerning first=65 second=86 amount=-\d/);
  expect(layout).toContain(`scaleW=${shell.image('out/f.png').width} `);
});

test('packs a folder of icons', async () => {
  const shell = openShell();
  mkdirSync(join(shell.folder, 'icons'));
  const files = {
    'b.svg': '<circle cx="6" cy="6" r="4"/>',
    'a.SVG': '<path d="M2 2h8v4z"/>',
    '._a.svg': '<',
    'notes.txt': '',
  };
  for (const [name, body] of Object.entries(files))
    writeFileSync(join(shell.folder, 'icons', name), `<svg viewBox="0 0 24 12">${body}</svg>`);
  expect(await shell.run('atlas icons -o i.png -q')).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(read(shell, 'i.json')).glyphs).toMatchObject([
    { unicode: 0xe000, name: 'a', advance: 1 },
    { unicode: 0xe001, name: 'b' },
  ]);
});

test.each([
  ['bake dot.json -o a.png --depth 32', '--depth 32 needs an output that ends in .tif'],
  ['bake dot.json -o a.png --type mask --range 4', '--range does not go with --type mask'],
  ['atlas dot.json -o a.png', 'dot.json: This is not a whole TTF'],
  ['atlas . -o a.png', 'holds no .svg files'],
])('%s fails and leaves no file', async (line, message) => {
  const shell = openShell();
  expect(await shell.run(line)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(shell.made()).toEqual([]);
});
