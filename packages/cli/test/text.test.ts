import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openShell } from './shell.ts';

const INTER = '../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
const font = readFileSync(new URL(INTER, import.meta.url));
const dejavu = readFileSync(new URL('../node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf', import.meta.url));
const open = () =>
  openShell({ 'inter.woff2': font, 'dejavu.ttf': dejavu, 'short.woff2': font.subarray(0, 9000) });

test('probe measures to text, in a weight of its font', async () => {
  // The stem of Inter's black H starts at x = 96 of 2048.
  const { stdout } = await open().run(
    'probe --text H --font inter.woff2 --font-size 2048 --axis wght=900 -4 -700 --json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ value: expect.closeTo(100), exact: true });
});

test('text wraps, and falls back', async () => {
  // On the second line is DejaVu's full block, which starts at x = −20 of 2048.
  const { stdout } = await open().run(
    'probe --text H█ --font inter.woff2 --fallback-font dejavu.ttf --font-size 2048 --max-width 2000 --line-height 2 -120 4000 --json',
  );
  expect(JSON.parse(stdout).value).toBeCloseTo(100);
});

test('render fits text', async () => {
  const shell = open();
  expect(
    (await shell.run('render --text Hill --font inter.woff2 -o out.png --size 64 --backend cpu')).status,
  ).toBe(0);
  const { width, height, data } = shell.image('out.png');
  expect(width).toBeGreaterThan(1.5 * height);
  expect(data.filter((byte) => byte === 255).length).toBeGreaterThan(100);
});

test.each([
  ['--text a', '--text needs --font'],
  ['--font inter.woff2', 'inter.woff2: a font needs --text'],
  ['--text 漢 --font inter.woff2', 'no glyph for "漢" (U+6F22)'],
  ['--text a --font short.woff2', 'short.woff2: The'],
  ['--text a --font inter.woff2 --axis wght', '--axis wght: expected tag=number'],
  ['--text a --font inter.woff2 --fallback-font dot.json', 'dot.json: This is not a whole TTF'],
  ['--text a b --font inter.woff2', 'quote text that has spaces'],
  ['dot.json --align right', '--align is only for fonts'],
])('render %s is refused', async (line, message) => {
  const shell = open();
  expect(await shell.run(`render ${line} -o out.png`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(shell.made()).toEqual([]);
});
