import { box, circle, ellipse, evaluate, subtract, union } from '@isofield/field';
import { Resvg } from '@resvg/resvg-js';
import DxfParser from 'dxf-parser';
import { expect, test } from 'vitest';
import { contour, toDXF, toSVG } from '../src/index.ts';
import { areaOf, edgesOf, faultsOf, truePoints } from './measure.ts';

const tolerance = 0.01;
/** Like no mirror image of itself. */
const part = subtract(
  union([box({ size: [60, 40], center: [30, 20], cornerRadius: 5 }), circle({ center: [60, 8], radius: 8 })]),
  union([
    circle({ center: [12, 10], radius: 4 }),
    ellipse({ center: [35, 28], radii: [14, 5], rotation: 0.4 }),
  ]),
);
const readDXF = (text) => new DxfParser().parseSync(text);

test('a DXF reads back upright, in millimetres and within the tolerance', () => {
  const { header, entities } = readDXF(toDXF(contour(part, { tolerance }), { mmPerUnit: 2 }));
  expect([header.$INSUNITS, header.$EXTMIN, header.$EXTMAX]).toMatchObject([
    4,
    { x: expect.closeTo(0, 4), y: expect.closeTo(0, 4) },
    { x: expect.closeTo(136, 4), y: expect.closeTo(80, 4) },
  ]);
  expect(entities.map(({ type, shape }) => [type, shape])).toEqual(Array(3).fill(['LWPOLYLINE', true]));
  // DXF's y runs up, and its positive bulges counterclockwise.
  const loops = entities.map(({ vertices }) => ({
    points: vertices.map(({ x, y }) => [x / 2, 40 - y / 2]),
    bulges: vertices.map(({ bulge = 0 }) => -bulge),
    closed: true,
  }));
  expect(faultsOf(part, loops, { tolerance }, truePoints(part, { bounds: [-5, -5, 75, 45] }, 80))).toEqual(
    [],
  );
  const hole = loops.find((loop) => Math.abs(areaOf(loop) + 16 * Math.PI) < 1e-3);
  expect(edgesOf(hole).map(({ radius }) => radius)).toEqual([expect.closeTo(4, 5), expect.closeTo(4, 5)]);
});

test('open and empty contours are written too', () => {
  const line = {
    points: [
      [0, 0],
      [3, 4],
    ],
    closed: false,
  };
  expect(readDXF(toDXF([line])).entities).toMatchObject([
    {
      shape: false,
      vertices: [
        { x: 0, y: 4 },
        { x: 3, y: 0 },
      ],
    },
  ]);
  expect(toSVG([line], { fill: 'red', stroke: 'blue' })).toMatch(
    /fill="none" stroke="#0000ff".* d="M0 0L3 4"/,
  );
  expect(readDXF(toDXF([])).entities).toEqual([]);
  expect(toDXF([]) + toSVG([])).not.toMatch(/NaN|Infinity/);
});

test('resvg draws the SVG at its real size, with the same inside', () => {
  const svg = toSVG(contour(part, { tolerance }), { mmPerUnit: 25.4 / 24, fill: 'teal' });
  const { width, height, pixels } = new Resvg(svg, { dpi: 96, font: { loadSystemFonts: false } }).render();
  expect([width, height]).toEqual([4 * 68, 4 * 40]);
  let worst = 0;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const distance = 4 * evaluate(part, ((pixel % width) + 0.5) / 4, (Math.floor(pixel / width) + 0.5) / 4);
    worst = Math.max(worst, Math.abs(pixels[4 * pixel + 3] / 255 - Math.min(1, Math.max(0, 0.5 - distance))));
  }
  // In pixels. Its antialiasing is not exact.
  expect(worst).toBeLessThan(0.3);
});

test('by default an SVG is a thin line, on a page that holds it', () => {
  const svg = toSVG(contour(circle({ radius: 5 }), { tolerance }), { mmPerUnit: 2 });
  const numbers = /width="(.*)mm" height="(.*)mm" viewBox="(.*) (.*) (.*) (.*)"/
    .exec(svg)
    .slice(1)
    .map(Number);
  expect(numbers).toEqual(
    [20.1, 20.1, -5.025, -5.025, 10.05, 10.05].map((number) => expect.closeTo(number, 5)),
  );
  expect(svg).toMatch(/fill="none" stroke="#000000" stroke-width="0.05".* d="M[^AL]*A[^AL]*A[^AL]*Z"/);
});

test('bad input is refused with its cause', () => {
  expect(() => toSVG(part)).toThrow('toSVG: the first argument must be a list of contours');
  expect(() => toDXF([{ points: [[0, Number.NaN]], closed: true }])).toThrow(
    'toDXF: contours[0].points[0][1]',
  );
  expect(() => toDXF([], { mmPerUnit: 0 })).toThrow('toDXF: mmPerUnit must be a number above 0');
  expect(() => toDXF([], { fill: 'red' })).toThrow('unknown option "fill"');
  expect(() => toSVG([], { fill: '"><script>' })).toThrow('toSVG: fill must be a CSS colour');
});
