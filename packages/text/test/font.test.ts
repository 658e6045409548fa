import { bounds } from '@isofield/field';
import { expect, test } from 'vitest';
import { loadFont, text } from '../src/index.ts';
import { bytesOf } from './fonts.ts';

test('a font tells its name, measures and axes', () => {
  expect(loadFont(bytesOf('inter'))).toMatchObject({
    family: 'Inter',
    style: 'Regular',
    ascent: 1984 / 2048,
    descent: 494 / 2048,
    axes: { wght: { min: 100, default: 400, max: 900 } },
  });
});

test("a font takes any view of its bytes, and doesn't mind what happens to them later", () => {
  const file = bytesOf('otf');
  const expected = bounds(text(loadFont(new Uint8Array(file).buffer), 'g', { size: 10 }));
  const padded = Buffer.concat([Buffer.alloc(5), file]);
  const font = loadFont(padded.subarray(5));
  padded.fill(0);
  expect(bounds(text(font, 'g', { size: 10 }))).toEqual(expected);
});

/** Joins fonts as a TTC file, in which tables are placed from the start of the whole. */
function collect(files) {
  const header = Buffer.alloc(12 + 4 * files.length);
  header.write('ttcf\0\x01');
  header.writeUInt32BE(files.length, 8);
  let start = header.length;
  for (const [index, file] of files.entries()) {
    header.writeUInt32BE(start, 12 + 4 * index);
    for (let table = 0; table < file.readUInt16BE(4); table++)
      file.writeUInt32BE(file.readUInt32BE(20 + 16 * table) + start, 20 + 16 * table);
    start += file.length;
  }
  return Buffer.concat([header, ...files]);
}

test('a collection gives its first font, or the one named', () => {
  const both = collect([bytesOf('dejavu'), bytesOf('otf')]);
  expect(loadFont(both).family).toBe('DejaVu Sans');
  expect(loadFont(both, { name: 'SourceCodePro-Regular' }).family).toBe('Source Code Pro');
  expect(() => loadFont(both, { name: 'Other' })).toThrow('It holds DejaVuSans, SourceCodePro-Regular');
});

test.each(['inter', 'dejavu', 'otf', 'woff'])('%s cut short anywhere is refused', (name) => {
  const file = bytesOf(name);
  for (const share of [0, 0.0001, 0.001, 0.01, 0.3, 0.6, 0.99])
    expect(() => loadFont(file.subarray(0, share * file.length))).toThrow(/not a whole|cut short|is damaged/);
});

test('what is no font is refused', () => {
  expect(() => loadFont(Buffer.from('<!doctype html><title>Not found</title>'))).toThrow('not a whole TTF');
  expect(() => loadFont('inter.ttf')).toThrow("must be a file's bytes");
  expect(() => text({}, 'a', { size: 1 })).toThrow('a font from loadFont');
});

test('a table that claims to unpack past the limit is refused', () => {
  const file = bytesOf('woff');
  file.writeUInt32BE(2 ** 31, 44 + 12);
  expect(() => loadFont(file)).toThrow('past the limit of 100000000 bytes');
});
