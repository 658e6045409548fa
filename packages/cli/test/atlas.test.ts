import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCharset } from '../src/inputs/charset.ts';
import { openShell } from './shell.ts';

const installed = (path) => readFileSync(new URL(`../node_modules/${path}`, import.meta.url));
const FONTS = {
  'inter.woff2': installed('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2'),
  'dejavu.ttf': installed('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
};
const ATLAS = 'atlas inter.woff2 -o a.png --size 12 --range 2';

const charsetOf = (text) => readCharset(join(openShell({ 'set.txt': text }).folder, 'set.txt'));

test.each([
  ["'A', 66; 0x43\r\n0X44", 'ABCD'],
  ["\ufeff['a', 'c'] [ 0x62 , 101 ],", 'abcde'],
  [String.raw`"é😀\"\\" '\'' '\s' '😁' ','`, ' "\',\\é😀😁'],
  ['[0xD7FF, 0xE000]', '\ud7ff\ue000'],
])('the character set %j is read', async (text, characters) =>
  expect(await charsetOf(text)).toBe(characters),
);

test.each([
  ['65,\r\nABC', /set\.txt: line 2, at ABC: expected .* --characters-file/],
  ["'AB'", "at 'AB': expected"],
  ['[90, 65]', 'ends before it starts'],
  ['[0, 0xFFFFFFFF]', 'Unicode ends at 0x10FFFF'],
  ['"AB\\"', 'never closed'],
  ['@include "none.txt"', 'set.txt: none.txt: no such file'],
])('the character set %j is refused', (text, message) => expect(charsetOf(text)).rejects.toThrow(message));

test('a character set includes others from its own folder, each once', async () => {
  const { folder } = openShell({ 'a.txt': '"a" @include "more/b.txt"' });
  mkdirSync(join(folder, 'more'));
  writeFileSync(join(folder, 'more/b.txt'), '@include "../a.txt"\n"b"');
  expect(await readCharset(join(folder, 'a.txt'))).toBe('ab');
});

test('--charset bakes a set, and --characters-file points to it', async () => {
  const shell = openShell({ ...FONTS, 'set.txt': '[0x20, 0x7E]\n', 'either.txt': '65, 66', 'empty.txt': '' });
  expect(await shell.run(`${ATLAS} --characters-file set.txt`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Give it as --charset'),
  });
  expect((await shell.run(`${ATLAS} --charset set.txt`)).stderr).toContain('95 glyphs');
  expect((await shell.run(`${ATLAS} --charset empty.txt`)).stderr).toContain('empty.txt holds no characters');
  expect((await shell.run(`${ATLAS} --characters-file either.txt`)).stderr).toMatch(
    /warning: .*--charset.*4 glyphs/s,
  );
});

test('an atlas falls back, and numbers further pages without overwriting a picture of yours', async () => {
  const shell = openShell({ ...FONTS, 'b-1.png': 'a drawing' });
  const line =
    'atlas inter.woff2 --fallback-font dejavu.ttf --characters Hא --size 32 --range 2 --page-size 32 --layout bmfont -o';
  for (const _ of ['writes', 'replaces its own'])
    expect((await shell.run(`${line} a.png`)).stderr).toContain('wrote a.png, 1 more page and a.fnt');
  expect((await shell.run(`${line} b.png`)).stderr).toContain('b-1.png is not a further page of an atlas');
  expect(shell.made()).toEqual(['a-1.png', 'a.fnt', 'a.png']);
  expect(readFileSync(join(shell.folder, 'a.fnt'), 'utf8')).toMatch(
    /id="1" file="a-1.png".*page="1" chnl="15" char="א"/s,
  );
});
