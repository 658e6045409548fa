import { evaluate } from '@isofield/field';
import { silhouette } from '@isofield/scene';
import { parseColor } from '@isofield/scene/internal/drawings';
import { describe, expect, test } from 'vitest';
import { fromSVG } from '../../src/index.ts';
import { page, read, SAVED } from './page.ts';

const SQUARE = '<rect width="10" height="10"/>';

describe.each(Object.entries(SAVED))('a file from %s', (_, text) => {
  test.each([
    ['as it is', text],
    ['with a BOM and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`],
    ['after a blank line', `\n  ${text}`],
  ])('reads %s', async (_, variant) => {
    const { scene, viewBox, warnings } = await fromSVG(variant);
    expect({ viewBox, warnings }).toEqual({ viewBox: [0, 0, 40, 40], warnings: [] });
    expect(scene.layers.map(({ fill }) => parseColor('fill', fill))).toEqual([[1, 0, 0, 1]]);
    expect(silhouette(scene).exact).toBe(true);
    expect(evaluate(silhouette(scene), 33, 34)).toBeCloseTo(5, 9);
  });
});

test.each([
  ['width="210mm" height="297mm" viewBox="0 0 210 297"', [0, 0, 210, 297], 1],
  ['width="2in" viewBox="-10 5 200 50"', [-10, 5, 190, 55], 0.254],
  ['height="72pt" viewBox="0 0 50 100"', [0, 0, 50, 100], 0.254],
  ['width="10cm" height="1cm" viewBox="0 0 10 10"', [0, 0, 10, 10], 1],
  ['width="100%" height="100%" viewBox="0 0 24 24"', [0, 0, 24, 24], 25.4 / 96],
  ['width="1in" height="48"', [0, 0, 96, 48], 25.4 / 96],
  ['style="width:2in;height:2in" viewBox="0 0 20 20"', [0, 0, 20, 20], 2.54],
  ['width="2in" style="width:100%;height:auto" viewBox="0 0 20 20"', [0, 0, 20, 20], 2.54],
  ['', [0, 0, 10, 10], 25.4 / 96],
])('the page of <svg %s>', async (attributes, viewBox, mmPerUnit) => {
  expect(await fromSVG(page(SQUARE, attributes))).toMatchObject({
    viewBox,
    mmPerUnit: expect.closeTo(mmPerUnit, 12),
  });
});

test.each([false, true])(
  'elements of unlike size leave no slivers along a curve that they share (ignorePaint: %s)',
  async (ignorePaint) => {
    const { layers, at } = await read(
      '<path d="M0 0H50C75 25 20 60 50 100H0Z"/><path d="M250 0V100H50C20 60 75 25 50 0Z"/>',
      { ignorePaint },
    );
    if (ignorePaint) return expect(at(50, 50)).toBeCloseTo(-50, 9);
    for (let y = 20; y <= 80; y += 5)
      expect(evaluate(layers[0].field, 45, y)).toBeCloseTo(-evaluate(layers[1].field, 45, y), 9);
  },
);

test('each painted element is a layer with its id, and a stroke in other paint is a further one', async () => {
  const { layers } = await read(`
    <rect id="a" width="9" height="9" fill="red" stroke="#f00"/>
    <rect id="b" width="9" height="9" fill="red" stroke="blue"/>
    <rect id="unpainted" width="9" height="9" fill="none"/>
    <line id="c" x2="9" y2="9" stroke="red"/>
    <g id="d">${SQUARE}</g><use id="e" href="#a"/>${SQUARE}`);
  expect(layers.map(({ id }) => id)).toEqual(['a', 'b', 'b', 'c', 'd', 'e', undefined]);
});

test('the silhouette of a rect and a circle is their union', async () => {
  const { at } = await read('<rect width="20" height="20"/><circle cx="20" cy="10" r="8"/>');
  for (const [x, y, value] of [
    [31, 10, 3],
    [-2, 10, 2],
    [20, 10, -8],
    [16, 10, -4],
  ])
    expect(at(x, y)).toBeCloseTo(value, 9);
});

test('a fill and a stroke of one paint are one exact field', async () => {
  const { at } = await read('<circle r="10" stroke="black" stroke-width="4"/>');
  expect(at(9, 0)).toBeCloseTo(-3, 9);
  expect(at(0, 0)).toBeCloseTo(-12, 9);
});

test('distances stay true under a stretch', async () => {
  const { at } = await read(`<g transform="scale(5 1)">${SQUARE}</g>`);
  expect([at(60, 5), at(25, 13)]).toEqual([10, 3]);
});

test('the silhouette keeps to clip paths, and has no cuts from group opacity', async () => {
  const clipped = await read(`<clipPath id="c">${SQUARE}</clipPath><circle r="50" clip-path="url(#c)"/>`);
  expect(clipped.at(14, 5)).toBeCloseTo(4, 9);
  const faded = await read(`<g opacity=".5"><circle r="50"/>${SQUARE}</g>`);
  expect(faded.at(10, 0)).toBeCloseTo(-40, 9);
});

test('currentColor takes the option, unless the file sets a colour', async () => {
  const { layers } = await read(`<g fill="currentColor">${SQUARE}<g color="red">${SQUARE}</g></g>`, {
    currentColor: 'teal',
  });
  expect(layers.map(({ fill }) => fill)).toEqual(['teal', 'red']);
});

test('a background colour is that of the scene', async () => {
  expect((await fromSVG(page(SQUARE, 'style="background: gold"'))).scene.background).toBe('gold');
});

test('a coarser tolerance makes a curve of fewer pieces, within it', async () => {
  const ellipse = '<ellipse rx="40" ry="10"/>';
  const [fine, coarse] = await Promise.all([read(ellipse), read(ellipse, { tolerance: 0.1 })]);
  const sizeOf = ({ layers }) => layers[0].field.body.table().length;
  expect(sizeOf(coarse)).toBeLessThan(sizeOf(fine) / 2);
  for (let angle = 0; angle < 6; angle += 0.1)
    expect(Math.abs(coarse.at(40 * Math.cos(angle), 10 * Math.sin(angle)))).toBeLessThan(0.1);
});
