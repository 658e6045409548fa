import { bounds } from '@isofield/field';
import { silhouette } from '@isofield/scene';
import { expect, test } from 'vitest';
import { read } from './page.ts';

/** A font whose every letter is a box one em wide, and `height` ems high. */
const blocks = (family, style, height) => ({
  family,
  style,
  ascent: 1,
  descent: 0,
  axes: {},
  shape: (string) => ({
    glyphs: [...string].flatMap((own, x) => (own === ' ' ? [] : { path: `M0 0H1V${-height}H0Z`, x, y: 0 })),
    width: string.length,
    missing: [...string].filter((own) => own > 'z'),
  }),
});

const fonts = [
  blocks('Plain', 'Regular', 1),
  blocks('Fancy Sans', 'Regular', 2),
  blocks('Fancy Sans', 'SemiBold', 3),
  blocks('Fancy Sans', 'Italic', 4),
];

test.each([
  ['', 1],
  ['font-family="sans-serif"', 1],
  ['font-family="Lost, \'fancy sans\'"', 2],
  ['font-family="Fancy Sans" font-weight="bold"', 3],
  ['font-family="FancySans-SemiBold, Fancy Sans"', 3],
  ['style="font: italic 1px Fancy Sans"', 4],
  ['font-family="Lost"', 1, 'no font is given for "Lost", so it is set in "Plain"'],
  ['font-weight="700"', 1, 'no bold of "Plain"'],
  ['font-style="italic"', 1, 'no italic of "Plain"'],
  ['textLength="9"', 1, 'textLength is ignored'],
])('<text %s> is %d high', async (attributes, height, warning = undefined) => {
  const { scene, warnings } = await read(`<text font-size="1" ${attributes}>a</text>`, { fonts });
  expect(bounds(silhouette(scene))[1]).toBe(-height);
  expect(warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
});

test('white space collapses across spans, and a chunk is anchored as a whole', async () => {
  const { layers } = await read(
    '<text id="t" x="50" font-size="10" text-anchor="end"> a <tspan fill="red"> b </tspan> </text>',
    { fonts },
  );
  expect(layers.map(({ id, field }) => [id, bounds(field)[0]])).toEqual([
    ['t', 20],
    ['t', 40],
  ]);
});

test('what cannot be set is named', async () => {
  const { warnings } = await read('<text>é<textPath>a</textPath></text>', { fonts });
  expect(warnings).toEqual([
    expect.stringContaining('<textPath> is left out'),
    expect.stringContaining('that has "é"'),
  ]);
});

test('fonts and the length of text are checked', async () => {
  await expect(read('', { fonts: ['Inter'] })).rejects.toThrow('fonts must be a list of fonts from loadFont');
  await expect(read(`<text>${'a'.repeat(100_001)}</text>`, { fonts })).rejects.toThrow('100,000 characters');
});
