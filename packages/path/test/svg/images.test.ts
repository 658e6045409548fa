import { crc32, deflateSync } from 'node:zlib';
import { signedArea } from '@isofield/field/internal/outlines';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { inkOf } from '../../src/index.ts';
import { page, read } from './page.ts';

const word = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');

/** A PNG file from its rows, each of which starts with its filter. */
function png(width, height, depth, colorType, rows, others = {}) {
  const header = [...word(width), ...word(height), depth, colorType, 0, 0, 0];
  const chunks = Object.entries({
    IHDR: header,
    ...others,
    IDAT: deflateSync(Buffer.from(rows)),
    IEND: [],
  }).map(([name, data]) => {
    const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  });
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
}

const image = (bytes, rest = '', type = 'png') =>
  `<image ${rest} href="data:image/${type};base64,${Buffer.from(bytes).toString('base64').replace(/.{76}/g, '$&&#10;')}"/>`;

function painted(side, paint) {
  const canvas = createCanvas(side, side);
  paint(canvas.getContext('2d'));
  return canvas;
}

test.each([
  ['grey of one bit', png(2, 1, 1, 0, [0, 0x80]), [255, 255, 255, 255, 0, 0, 0, 255]],
  ['grey with alpha', png(2, 1, 8, 4, [0, 9, 50, 7, 60]), [9, 9, 9, 50, 7, 7, 7, 60]],
  [
    'a palette of four bits',
    png(2, 1, 4, 3, [0, 0x10], { PLTE: [1, 2, 3, 4, 5, 6], tRNS: [7] }),
    [4, 5, 6, 255, 1, 2, 3, 7],
  ],
  ['16 bits', png(1, 1, 16, 2, [0, 255, 255, 128, 128, 0, 0]), [255, 128, 0, 255]],
  [
    'a colour that is clear',
    png(3, 1, 8, 2, [0, 1, 2, 3, 1, 2, 4, 0, 0, 0], { tRNS: [0, 1, 0, 2, 0, 3] }),
    [1, 2, 3, 0, 1, 2, 4, 255, 0, 0, 0, 255],
  ],
])('a PNG image in %s', async (_, bytes, pixels) => {
  const { layers } = await read(image(bytes));
  expect([...layers[0].fill.image.data]).toEqual(pixels);
});

test('a JPEG image is read whatever type the file gives it, and keeps its proportions', async () => {
  const bytes = painted(16, (context) =>
    Object.assign(context, { fillStyle: '#c84' }).fillRect(0, 0, 16, 16),
  ).toBuffer('image/jpeg');
  const { fill } = (await read(image(bytes, 'x="10" width="40"'))).layers[0];
  expect(fill).toMatchObject({ center: [30, 20], size: [40, 40] });
  expect([...fill.image.data.subarray(0, 4)]).toEqual(
    [0xcc, 0x88, 0x44, 255].map((level) => expect.closeTo(level, -1)),
  );
});

test('images are scaled down to what a scene holds', async () => {
  const stripes = Buffer.alloc(2200 * 276, 0xaa).map((byte, at) => (at % 276 ? byte : 0));
  const { layers, warnings } = await read(image(png(2200, 2200, 1, 0, stripes)));
  const {
    image: { data, width, height },
    size,
  } = layers[0].fill;
  expect([width, height, size, warnings]).toEqual([
    2048,
    2048,
    [2200, 2200],
    [expect.stringContaining('scaled down')],
  ]);
  expect(
    data.subarray(0, 4 * width).reduce((sum, level, at) => (at % 4 ? sum : sum + level), 0) / width,
  ).toBeCloseTo(127.5, 0);
});

test("an image's ink is traced, and cut at half its alpha", async () => {
  const canvas = painted(200, (context) => {
    Object.assign(context, { fillStyle: '#0005' }).fillRect(0, 0, 200, 200);
    Object.assign(context, { fillStyle: '#000' }).arc(100, 100, 80, 0, 7);
    context.fill();
    Object.assign(context, { fillStyle: '#fff' }).fillRect(80, 80, 40, 40);
  });
  const { contours } = inkOf(await read(image(canvas.toBuffer('image/png'), 'width="100"'))).field.options;
  const areas = contours.map(signedArea).sort((a, b) => a - b);
  expect([areas.length, areas[0] / -400, areas[1] / (1600 * Math.PI)]).toEqual([
    2,
    expect.closeTo(1, 1),
    expect.closeTo(1, 1),
  ]);
});

test.each([
  [image(png(1, 1, 8, 0, [0, 0]).subarray(0, 40)), 'the image is broken'],
  [image(png(1, 1, 8, 0, Buffer.alloc(1e6))), 'more data than pixels'],
  [image([255, 216, 255, 0]), 'the image is broken'],
  ['<image href="data:image/png;base64,!"/>', 'the image is broken'],
  [image('GIF89a', '', 'gif'), 'no PNG, JPEG or SVG file, but "image/gif"'],
  [image('<svg', '', 'svg+xml'), 'the image is broken'],
  [image(page('<blob/><rect/>'), '', 'svg+xml'), '<image>: <blob> is unknown'],
])('an image that cannot be drawn warns: %#', async (body, message) => {
  const { layers, warnings } = await read(`${body}<rect width="9" height="9"/>`);
  expect([layers.length, warnings[0]]).toEqual([1, expect.stringContaining(message)]);
});

test('too many pixels, or files within files, are refused', async () => {
  await expect(read(image(png(50_000, 50_000, 8, 0, [0])))).rejects.toThrow('40,000,000 pixels');
  const nested = Array(10)
    .fill()
    .reduce((inner) => image(page(inner), '', 'svg+xml'), '');
  await expect(read(nested)).rejects.toThrow('8 levels of SVG files');
});
