import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bakeAtlas, toAtlasJSON, toBMFont } from '@isofield/bake';
import { exportLibrary, exportShader, SHADER_TARGETS } from '@isofield/engines';
import { circle } from '@isofield/field';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { EXPORT, LAYOUT } from '../src/io/side-files.ts';
import { DOT, openShell } from './shell.ts';

const ICON = '<svg viewBox="0 0 8 8"><circle cx="4" cy="4" r="3"/></svg>';
const PHOTO = Buffer.from(encode({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 4) }));

test.each([
  ['atlas . -o logo.png', 'logo.json', DOT],
  ['atlas . -o logo.png --layout bmfont', 'logo.fnt', 'MZ, a Windows font'],
  ['export dot.json -t three -o .', 'dot.js', 'console.log("mine")'],
  ['export dot.json -t unity -o .', 'dot.hlsl', '// Mine'],
  ['render dot.json -o a.png --size 8 --backend cpu --frames 2 --sweep radius', 'a-0001.png', PHOTO],
])('%s keeps a %s that is not its own, and writes nothing', async (line, name, content) => {
  const { run, made, folder } = openShell({ 'icon.svg': ICON, [name]: content });
  expect(await run(line)).toMatchObject({ status: 1, stderr: expect.stringContaining(`${name} is not a`) });
  expect(readFileSync(join(folder, name))).toEqual(Buffer.from(content));
  expect(made()).toEqual([]);
});

test('frames replace earlier frames, and files that -o names by a pattern', async () => {
  const { run, image } = openShell({ 'a-0001.png': PHOTO });
  const line = 'render dot.json --backend cpu --frames 2 --sweep radius';
  await run(`${line} -o a-%04d.png --size 8`);
  await run(`${line} -o a.png --size 12`);
  expect(image('a-0001.png').width).toBe(12);
});

test('every layout and every export is known again', async () => {
  const dot = circle({ radius: 1 });
  const atlas = await bakeAtlas({ dot }, { size: 8 });
  const layouts = ['xml', 'text', 'json'].map((format) => toBMFont(atlas, { image: 'a.png', format }));
  for (const text of [toAtlasJSON(atlas), ...layouts]) expect(LAYOUT.knows(Buffer.from(text))).toBe(true);
  for (const text of ['null', '{"glyphs":[]}', '{"pages":3}'])
    expect(LAYOUT.knows(Buffer.from(text))).toBe(false);
  for (const { target } of SHADER_TARGETS) {
    const files = { ...exportShader(dot, { target }).files, ...exportLibrary({ target }).files };
    for (const [name, text] of Object.entries(files))
      expect(EXPORT.knows(Buffer.from(text)), name).toBe(true);
  }
});
