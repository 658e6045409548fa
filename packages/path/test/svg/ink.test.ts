import { bounds, evaluate } from '@isofield/field';
import { signedArea } from '@isofield/field/internal/outlines';
import { expect, test } from 'vitest';
import { fromSVG, inkOf } from '../../src/index.ts';
import { page, read } from './page.ts';

const PAGE = 'width="100mm" height="60mm" viewBox="0 0 100 60"';
const WHITE_PAGE = '<rect width="100" height="60" fill="#fff"/>';
const TRIANGLE = '<path d="M20 10H80L50 50Z"/>';
const DISC = '<circle cx="25" cy="25" r="20"/>';

async function ink(body, options = undefined) {
  const { field, white } = inkOf(await fromSVG(page(body, PAGE)), options);
  const area = field.options.contours.reduce((sum, loop) => sum + signedArea(loop), 0);
  return { field, white, area };
}

const fade = (kind, attributes, last) =>
  `<${kind} id="g" ${attributes}><stop stop-color="#000"/><stop offset="1" ${last}/></${kind}><rect width="100" height="60" fill="url(#g)"/>`;

test.each([
  ['a white page is no shape', WHITE_PAGE + TRIANGLE, 1200, 'paper'],
  [
    'white over colour is a hole',
    `${DISC}<rect x="15" y="20" width="20" height="10" fill="#fff"/>`,
    400 * Math.PI - 200,
    'paper',
  ],
  ['ink over that is ink again', `${DISC}${WHITE_PAGE}${TRIANGLE}`, 1200, 'paper'],
  ['a white logo is itself', `<g fill="white">${TRIANGLE}</g>`, 1200, 'ink'],
  ['also on a white page', `${WHITE_PAGE}<g fill="white">${TRIANGLE}</g>`, 1200, 'ink'],
  [
    'faint paint is nothing',
    '<rect width="100" height="60" fill-opacity="0.01"/><path d="M10 30H50" stroke="red" stroke-width="4"/>',
    160,
    undefined,
  ],
  ['yellow is ink', `<g fill="yellow">${TRIANGLE}</g>`, 1200, undefined],
  ['what is off the page is gone', '<circle r="20"/><circle cx="500" r="9"/>', 100 * Math.PI, undefined],
  [
    'and what is clipped away',
    `<clipPath id="c">${DISC}</clipPath><rect width="25" height="60" clip-path="url(#c)"/>`,
    200 * Math.PI,
    undefined,
  ],
  [
    'a gradient is ink until it is all but white',
    fade('linearGradient', '', 'stop-color="#fff"'),
    5400,
    'paper',
  ],
  ['or all but clear', fade('radialGradient', 'r=".2"', 'stop-opacity="0"'), Math.PI * 18 * 10.8, undefined],
])('%s', async (_, body, area, white) => {
  const found = await ink(body);
  expect(found.area / area).toBeCloseTo(1, 2);
  expect(found.white).toBe(white);
});

test('white can be chosen', async () => {
  expect((await ink(WHITE_PAGE + TRIANGLE, { white: 'ink' })).area).toBeCloseTo(6000);
  expect((await ink(`<g fill="white">${TRIANGLE}</g>`, { white: 'paper' })).area).toBe(0);
  await expect(ink(TRIANGLE, { white: true })).rejects.toThrow('white must be "auto", "paper" or "ink"');
});

test.each([
  ['<!-- Generator: Adobe Illustrator 27.0, SVG Export Plug-In -->', 'width="72px" height="72px"', 25.4 / 72],
  ['<!-- Generator: Adobe Illustrator 27.0, SVG Export Plug-In -->', 'width="72mm" height="72mm"', 1],
  ['', 'width="72px" height="72px"', 25.4 / 96],
])('%s with %s has its unit', async (comment, size, mmPerUnit) => {
  expect((await fromSVG(comment + page(DISC, `${size} viewBox="0 0 72 72"`))).mmPerUnit).toBeCloseTo(
    mmPerUnit,
    9,
  );
});

test('a stroke has no lobe around a tiny handle', async () => {
  const { at } = await read(
    '<path d="M20 50C20 50.001 80 50 80 50" fill="none" stroke="red" stroke-width="20"/>',
  );
  expect(at(15, 55)).toBeCloseTo(5, 3);
});

test('path data is drawn as far as a browser draws it', async () => {
  const broken = await read('<path d="M10,90L40,40L70,90LNaN,NaN"/>');
  expect([broken.at(40, 89), broken.warnings]).toEqual([
    -1,
    [expect.stringContaining('is drawn up to there')],
  ]);
  const commas = await read('<path d="M10,10,L90,10,L90,90,Z"/>');
  expect([commas.at(80, 11), commas.warnings]).toEqual([-1, []]);
});

test('copies of a tangled path share one outline, and each is in its own place', async () => {
  const points = Array.from({ length: 101 }, (_, at) =>
    [Math.cos, Math.sin].map((part) => 9 * part((100 * Math.PI * at) / 101)),
  );
  const uses = Array.from(
    { length: 200 },
    (_, at) => `<use href="#p" transform="translate(${20 * at}) rotate(${at})"/>`,
  );
  const { layers } = await read(`<defs><path id="p" d="M${points.join(' ')}Z"/></defs>${uses.join('')}`);
  const tableOf = ({ body }) => body.table ?? tableOf(body.operands[0]);
  expect(new Set(layers.map(({ field }) => tableOf(field))).size).toBe(1);
  const many = await fromSVG(
    page(
      `<defs><path id="p" fill-rule="evenodd" d="M${points.join(' ')}Z"/></defs>${uses.join('').repeat(2)}`,
    ),
  );
  expect(() => inkOf(many)).toThrow('past the limit of 2000000');
  expect(bounds(layers[199].field)[2]).toBeCloseTo(3989, 1);
  expect(evaluate(layers[199].field, 3980, 0)).toBeLessThan(0);
});
