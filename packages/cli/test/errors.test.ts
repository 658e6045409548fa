import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DOT, openShell } from './shell.ts';

const FILES = {
  'typo.json': DOT.replace('circle', 'cirlce'),
  'utf16.json': Buffer.from(`\uFEFF${DOT}`, 'utf16le'),
  'empty.json': '{ "version": 1, "layers": [] }',
  'old.png': 'the old picture',
  'photo.gif': 'GIF89a',
  'photo.jpg': Buffer.of(0xff, 0xd8, 0xff),
};

test.each([
  ['render nowhere.json -o old.png', 'nowhere.json: no such file or directory'],
  [
    'render typo.json -o old.png',
    /typo.json: Line 1, column \d+: layers\[0\].field.type .* Did you mean "circle"/,
  ],
  ['render utf16.json -o old.png', 'utf16.json: not UTF-8 text. Save it as UTF-8'],
  ['render empty.json -o old.png', 'give --bounds'],
  ['render dot.json -o dot.json', 'must end in .png'],
  ['render dot.json -o old.png/out.png', 'cannot write old.png/out.png'],
  ['render dot.json -o out.png --size 99999', 'from 1 to 16384'],
  ['render dot.json -o out.png --bounds 1,1,-1,-1', 'minX below maxX'],
  ['render dot.json -o out.png --set raduis=3', 'Did you mean "radius"?'],
  ['render dot.json -o out.png --set at=3', 'at takes x,y'],
  ['render dot.json -o out.png --set radius=', 'radius takes one number'],
  ['render dot.json -o out.png --sise 3', 'Did you mean --size?'],
  ['render dot.json -o out.png --mode slope --backend gpu', 'drawn on the CPU'],
  ['render dot.json -o out.png --mode isolines --spacing 0', 'spacing must be a number'],
  ['render dot.json -o out.png --frames 3', 'needs --sweep name=from:to'],
  ['render dot.json -o out.png --frames 3 --sweep fade', 'write --sweep fade=from:to'],
  ['render dot.json -o out.png --size 1,024', 'as in 512 or 800x600'],
  ['render dot.json -o out.png --inside red', '--inside is only for --mode distance'],
  ['contour dot.json -o out.dxf --format svg', '--format svg does not go with the name out.dxf'],
  ['probe photo.gif 0 0', '.gif files are not read'],
  ['probe photo.jpg 0 0', 'a broken picture'],
  ['probe dot.json 1,5 2', 'Expected a number'],
])('%s fails in one line, and writes nothing', async (line, message) => {
  const { run, made, folder } = openShell(FILES);
  const { status, stdout, stderr } = await run(line);
  expect(stderr).toMatch(/^isofield: .+\n$/);
  expect(stderr).toMatch(message);
  expect([status, stdout.length, made()]).toEqual([1, 0, []]);
  expect(readFileSync(join(folder, 'old.png'), 'utf8')).toBe(FILES['old.png']);
});

test('no command replaces its input, under any name', async () => {
  const files = { 'a.png': 'a picture', 'part.svg': '<svg/>', b: DOT, 'words.json': 'abc' };
  const { run, folder } = openShell(files);
  symlinkSync('part.svg', join(folder, 'link.svg'));
  const results = await Promise.all(
    [
      'contour part.svg -o link.svg',
      'render b -o b',
      'bake a.png -o ./a.png',
      'atlas font.ttf -o words.png --characters-file words.json',
    ].map((line) => run(line)),
  );
  for (const result of results)
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('is an input') });
  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
});
