import { evaluate } from '@isofield/field';
import { signedArea } from '@isofield/field/internal/outlines';
import { rasterize } from '@isofield/raster';
import { isGroup, parseScene, stringifyScene } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { inkOf } from '../../src/index.ts';
import { read } from './page.ts';

const square = (rest = '') => `<rect x="20" y="20" width="40" height="40" ${rest}/>`;
const disc = (rest = '') => `<circle cx="40" cy="40" r="10" ${rest}/>`;
const PAGE = (rest = '') => `<rect width="100" height="100" ${rest}/>`;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join('');
const filtered = (steps, content = square()) =>
  `<filter id="f" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">${steps}</filter><g filter="url(#f)">${content}</g>`;

const SHADOW_ONLY =
  '<feOffset in="SourceAlpha" dx="20"/><feGaussianBlur stdDeviation="2"/><feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 .5 0"/>';

/** The straight colour of the pixel whose top left corner is at a point. */
function pixelAt({ scene }, x, y) {
  const { data } = rasterize(scene, { width: 100, height: 100, bounds: [0, 0, 100, 100] });
  return [...data.subarray(4 * (100 * y + x), 4 * (100 * y + x + 1))];
}

const inkArea = (picture) =>
  inkOf(picture).field.options.contours.reduce((sum, loop) => sum + signedArea(loop), 0);

test.each([
  ['the opacity of one shape', `<g opacity=".5">${square('opacity=".5"')}</g>`],
  ['a blend mode on one shape', square() + disc('style="mix-blend-mode:hue"')],
  [
    'a frame that cuts nothing',
    `<clipPath id="c">${PAGE()}</clipPath><g clip-path="url(#c)">${square()}${disc()}</g>`,
  ],
  ['a clip on one shape', `<clipPath id="c">${disc()}</clipPath>${square('clip-path="url(#c)"')}`],
  ['a mask that cuts out', `<mask id="m">${PAGE('fill="#fff"')}${disc()}</mask>${square('mask="url(#m)"')}`],
  ['isolation with nothing that blends', `<g style="isolation:isolate">${square()}${disc()}</g>`],
  ['a filter that does nothing', filtered('<feColorMatrix/>', square() + disc())],
])('%s needs no group', async (_, body) => {
  const { layers, warnings } = await read(body);
  expect(warnings).toEqual([]);
  expect(new Set(layers.map(isGroup))).toEqual(new Set([false]));
});

test('a mask of one circle filled #c4c4c4 is a disc at 77%', async () => {
  const picture = await read(
    `<mask id="m">${disc('fill="#c4c4c4"')}</mask>${square('fill="red" mask="url(#m)"')}`,
  );
  expect([pixelAt(picture, 40, 40), pixelAt(picture, 25, 25)[3]]).toEqual([[255, 0, 0, 0xc4], 0]);
});

test('a black copy that only casts a shadow is that shadow', async () => {
  const picture = await read(filtered(SHADOW_ONLY));
  expect(pixelAt(picture, 60, 40)).toEqual([0, 0, 255, expect.closeTo(127.5, -0.5)]);
  expect(pixelAt(picture, 25, 40)[3]).toBe(0);
  // At 1.25 standard deviations outside its edge, a Gaussian leaves 10.6%.
  expect(pixelAt(picture, 82, 40)[3]).toBeCloseTo(0.106 * 127.5, -0.5);
});

test('1,500 circles under 1,500 rects hold each shape once', async () => {
  const [x, y] = [(at) => 2 * (at % 50), (at) => 2 * Math.floor(at / 50)];
  const rects = times(1500, (at) => `<rect x="${x(at)}" y="${y(at)}" width="1" height="1"/>`);
  const circles = times(1500, (at) => `<circle cx="${x(at)}" cy="${y(at)}" r=".8"/>`);
  const picture = await read(`<clipPath id="c">${rects}</clipPath><g clip-path="url(#c)">${circles}</g>`);
  expect(picture.scene.size).toBeLessThan(3100);
  expect([pixelAt(picture, 10, 10)[3] > 100, pixelAt(picture, 9, 10)[3]]).toEqual([true, 0]);
  expect(inkArea(picture)).toBeCloseTo((1500 * Math.PI * 0.64) / 4, 6);
});

test('clip paths within each other make one group', async () => {
  const body = `<clipPath id="c">${disc()}</clipPath>${'<g clip-path="url(#c)">'.repeat(40)}${square()}${PAGE()}${'</g>'.repeat(40)}`;
  const { layers, at } = await read(body);
  expect(layers.map(({ children }) => children.map(isGroup))).toEqual([[false, false]]);
  expect(at(55, 40)).toBeCloseTo(5, 9);
});

test('what a viewport cuts still blends with what is below it', async () => {
  const inner = PAGE('fill="cyan" style="mix-blend-mode:multiply"') + disc();
  const picture = await read(`${PAGE('fill="yellow"')}<svg width="40" height="40">${inner}</svg>`);
  expect([pixelAt(picture, 5, 5), pixelAt(picture, 45, 5)]).toEqual([
    [0, 255, 0, 255],
    [255, 255, 0, 255],
  ]);
});

test('a pattern of flat colours costs the same for any number of tiles', async () => {
  const { scene, at } = await read(
    `<pattern id="p" patternUnits="userSpaceOnUse" width=".01" height=".01"><circle cx=".005" cy=".005" r=".002"/></pattern>${PAGE('fill="url(#p)"')}`,
  );
  expect(scene.size).toBeLessThan(40);
  expect([at(70.005, 30.005), at(70, 30.005)]).toEqual([expect.closeTo(-0.002, 6), expect.closeTo(0.003, 6)]);
});

test.each([
  ['flat', 'red'],
  ['a gradient', 'url(#g)'],
])('tiles that are %s meet with no seam', async (_, fill) => {
  const picture = await read(
    `<linearGradient id="g"><stop/><stop offset="1" stop-color="red"/></linearGradient><pattern id="p" patternUnits="userSpaceOnUse" width="10.5" height="10.5"><rect width="11" height="6" fill="${fill}"/></pattern>${PAGE('fill="url(#p)"')}`,
  );
  expect(pixelAt(picture, 10, 2)[3]).toBe(255);
});

describe('ink', () => {
  const ramp = '<linearGradient id="g"><stop stop-color="#fff"/><stop offset="1"/></linearGradient>';
  const dots = (rest) =>
    `<pattern id="p" patternUnits="userSpaceOnUse" width="10" height="10" ${rest}><circle cx="5" cy="5" r="2"/></pattern>${square('fill="url(#p)"')}`;
  test.each([
    [
      'a light mask is open',
      `<mask id="m">${disc('fill="#c4c4c4"')}</mask>${square('mask="url(#m)"')}`,
      100 * Math.PI,
    ],
    [
      'a dark one is shut',
      `<mask id="m">${PAGE('fill="#fff"')}${disc('fill="#777"')}</mask>${square('mask="url(#m)"')}`,
      1600 - 100 * Math.PI,
    ],
    [
      'a fading mask is cut at half',
      `${ramp}<mask id="m">${PAGE('fill="url(#g)"')}</mask>${square('mask="url(#m)"')}`,
      1200,
    ],
    [
      'an alpha mask too',
      `<mask id="m" mask-type="alpha">${PAGE('opacity=".4"')}${disc('opacity=".6"')}</mask>${square('mask="url(#m)"')}`,
      100 * Math.PI,
    ],
    [
      'white is a hole in its translucent group',
      `<g opacity=".5">${square()}${disc('fill="#fff"')}</g>`,
      1600 - 100 * Math.PI,
    ],
    ['but not in what is below that', `${square()}<g opacity=".5">${disc()}${disc('fill="#fff"')}</g>`, 1600],
    ['a faint group is nothing', `${disc()}<g opacity=".05">${square()}${PAGE()}</g>`, 100 * Math.PI],
    ['blur is ignored', filtered('<feGaussianBlur stdDeviation="5"/>'), 1600],
    ['an uneven blur too', filtered('<feGaussianBlur stdDeviation="5 1"/>', disc()), 100 * Math.PI],
    ['an offset is not', filtered('<feOffset dx="60"/>', square() + disc()), 800],
    ['a drop shadow is ignored', filtered('<feDropShadow dx="9" stdDeviation="0"/>'), 1600],
    ['and a copy that only casts one', filtered(SHADOW_ONLY) + disc(), 100 * Math.PI],
    [
      'a white inner shadow makes no hole',
      filtered(
        '<feOffset in="SourceAlpha" dx="9"/><feComposite in2="SourceAlpha" operator="arithmetic" k2="-1" k3="1"/><feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0"/><feBlend in2="SourceGraphic"/>',
      ),
      1600,
    ],
    ['a pattern is its tiles', dots(''), 16 * 4 * Math.PI],
    ['a skewed one too', dots('patternTransform="skewX(45)"'), 16 * 4 * Math.PI],
  ])('%s', async (_, body, area) => {
    const picture = await read(body);
    expect(inkArea(picture) / area).toBeCloseTo(1, 2);
    expect(inkArea({ ...picture, scene: parseScene(stringifyScene(picture.scene)) }) / area).toBeCloseTo(
      1,
      2,
    );
  });
});

test.each([
  // A disc grown by a square is a square with round corners.
  [
    'dilate',
    disc(),
    [
      [40, 20, 6],
      [65, 65, 21 * Math.SQRT2 - 10],
    ],
  ],
  [
    'erode',
    square(),
    [
      [40, 20, 4],
      [20, 20, 4 * Math.SQRT2],
    ],
  ],
])('feMorphology can %s by a square', async (operator, shape, samples) => {
  const { layers } = await read(filtered(`<feMorphology operator="${operator}" radius="4"/>`, shape));
  for (const [x, y, distance] of samples) expect(evaluate(layers[0].field, x, y)).toBeCloseTo(distance, 6);
});

test.each([
  [
    'a filter that doubles',
    filtered(times(40, () => '<feMerge><feMergeNode/><feMergeNode/></feMerge>')),
    /limit of [\d,]+ (layers|steps)/,
  ],
  [
    'a filter that nests',
    filtered(times(99, () => '<feGaussianBlur stdDeviation="1"/>')),
    'limit of 64 levels',
  ],
  [
    'translucent groups that nest',
    `${`<g opacity=".9">${disc()}`.repeat(20)}${'</g>'.repeat(20)}`,
    'limit of 16 levels',
  ],
  [
    'many tiles on many shapes',
    `<pattern id="p" width=".011" height=".011">${disc('style="filter:blur(1px)"')}${PAGE()}</pattern>${square('fill="url(#p)"').repeat(999)}`,
    '200,000 elements',
  ],
  [
    'patterns of patterns',
    times(
      9,
      (at) =>
        `<pattern id="p${at}" width="1" height="1">${square(`fill="url(#p${at + 1})"`).repeat(10)}</pattern>`,
    ) + square('fill="url(#p0)"'),
    '200,000 elements',
  ],
])('too much is refused: %s', async (_, body, limit) => {
  const error = await read(body).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RangeError);
  expect(error.message).toMatch(limit);
});

test('blurs past the limit are drawn sharp, with a warning', async () => {
  const { layers, warnings } = await read(disc('style="filter:blur(1px)"').repeat(300));
  expect(warnings).toEqual(['blurs past the limit of 256 are drawn sharp']);
  expect(layers.filter(({ options }) => options.blur)).toHaveLength(256);
});
