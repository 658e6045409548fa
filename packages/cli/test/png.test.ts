import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodePicture } from '../src/inputs/pixels.ts';
import { openShell } from './shell.ts';

function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  // A gzip file ends with the same checksum, in the other byte order.
  return Buffer.concat([length, body, gzipSync(body).subarray(-8, -4).reverse()]);
}

/** A PNG written by hand, from the bytes of its rows. */
function pngOf(width, rows, depth, colorType, others = {}, { height = rows.length, interlace = 0 } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colorType, 0, 0, interlace]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from([137, 80, 78, 71, 13, 10, 26, 10]),
    chunk('IHDR', header),
    ...Object.entries(others).map(([name, data]) => chunk(name, data)),
    chunk('IDAT', deflateSync(Buffer.from(rows.flatMap((row) => [0, ...row])))),
    chunk('IEND', []),
  ]);
}

const grey = (...shades) => shades.flatMap((shade) => [shade, shade, shade, 255]);

test.each([
  ['1-bit grey', pngOf(3, [[0b1010_0000], [0b0100_0000]], 1, 0), [255, 0, 255, 0, 255, 0]],
  [
    '4-bit grey with a clear shade',
    pngOf(2, [[0x1f]], 4, 0, { tRNS: [0, 15] }),
    [...grey(17), 255, 255, 255, 0],
  ],
  ['8-bit grey, whatever its gamma', pngOf(2, [[128, 7]], 8, 0, { gAMA: [0, 0, 177, 143] }), [128, 7]],
  ['16-bit grey', pngOf(2, [[1, 2, 255, 0]], 16, 0), [258, 65_280]],
  ['grey and alpha', pngOf(1, [[9, 80]], 8, 4), [9, 9, 9, 80]],
  ['RGB with a suggested palette', pngOf(1, [[1, 2, 3]], 8, 2, { PLTE: [9, 9, 9] }), [1, 2, 3]],
  [
    'RGB with a clear colour',
    pngOf(3, [[1, 2, 3, 1, 2, 4, 1, 2, 3]], 8, 2, { tRNS: [0, 1, 0, 2, 0, 3] }),
    [1, 2, 3, 0, 1, 2, 4, 255, 1, 2, 3, 0],
  ],
  ['16-bit RGBA', pngOf(1, [[0, 1, 0, 2, 0, 3, 128, 0]], 16, 6), [1, 2, 3, 32_768]],
  [
    'a 2-bit palette with transparency',
    pngOf(2, [[0b0100_0000]], 2, 3, { PLTE: [1, 2, 3, 4, 5, 6], tRNS: [40] }),
    [4, 5, 6, 255, 1, 2, 3, 40],
  ],
  ['interlaced grey', pngOf(2, [[1], [2], [3, 4]], 8, 0, {}, { height: 2, interlace: 1 }), [1, 2, 3, 4]],
  ['interlaced 1-bit grey', pngOf(1, [[128]], 1, 0, {}, { interlace: 1 }), [255]],
])('reads %s', async (_, bytes, expected) => {
  expect([...(await decodePicture(bytes)).data]).toEqual(expected);
});

// A black square from (2, 2) to (6, 6), on white.
const square = pngOf(
  8,
  [255, 255, 195, 195, 195, 195, 255, 255].map((bits) => [bits]),
  1,
  0,
);

test.each([
  [Buffer.from('GIF89a'), /not a PNG/],
  [square.subarray(0, -20), /a broken picture/],
  [Buffer.from(square).fill(9, 29, 30), /a broken picture/],
  [pngOf(9, [[0]], 8, 0), /a broken picture/],
  [pngOf(60_000, [[0]], 8, 0, {}, { height: 60_000 }), /60000 × 60000 .* past the limit/],
])('bad file %# names its cause', async (bytes, message) => {
  await expect(decodePicture(bytes)).rejects.toThrow(message);
});

test('render and probe take a bitmap, and a distance texture with its range', async () => {
  const shell = openShell({ 'square.png': square });
  const texture = pngOf(
    2,
    [
      [128, 128],
      [128, 128],
    ],
    8,
    0,
  );
  const [drawn, dark, baked] = await Promise.all([
    shell.run('render square.png -o out.png --size 16 --bounds 0,0,8,8 --backend cpu'),
    shell.run('probe square.png 7.5 4 --json --inside-pixels dark'),
    shell.run('probe - 1 1 --json --texture-range 51', { input: texture }),
  ]);
  expect(drawn.status).toBe(0);
  const { data } = shell.image('out.png');
  expect([3, 4, 11, 12].map((column) => data[4 * (8 * 16 + column) + 3])).toEqual([0, 255, 255, 0]);
  expect(JSON.parse(dark.stdout).value).toBe(1.5);
  expect(JSON.parse(baked.stdout).value).toBeCloseTo(-0.1, 6);
});
