import { evaluate } from '@isofield/field';
import { rasterize } from '@isofield/raster';
import { isGroup } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { inkOf } from '../../src/index.ts';
import { read } from './page.ts';

const filter = (id, steps) =>
  `<filter id="${id}" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">${steps}</filter>`;
const under = (id, content) => `<g filter="url(#${id})">${content}</g>`;
const card = (x, y, size, rest = '') =>
  `<rect x="${x}" y="${y}" width="${size}" height="${size}" rx="2" ${rest}/>`;

const alphaTimes = (gain, rest = '') => `<feColorMatrix values="${'0 '.repeat(18)}${gain} 0" ${rest}/>`;
const slope = (gain) => `<feComponentTransfer><feFuncA type="linear" slope="${gain}"/></feComponentTransfer>`;
const SOFT = `${alphaTimes(127, 'in="SourceAlpha" result="hard"')}<feOffset dy="1"/><feGaussianBlur stdDeviation="1"/>`;
const DROP = `${SOFT}<feComposite in2="hard" operator="out"/>${alphaTimes(0.4)}<feBlend in="SourceGraphic" result="shape"/>`;
const INNER = `${SOFT}<feComposite in2="hard" operator="arithmetic" k2="-1" k3="1"/>${alphaTimes(0.7)}<feBlend in2="shape"/>`;
const FIGMA = filter('drop', DROP) + filter('both', DROP + INNER);

/** Gives the straight colour of the pixel whose top left corner is at a point. */
function draw({ scene }) {
  const { data } = rasterize(scene, { width: 100, height: 100, bounds: [0, 0, 100, 100] });
  return (x, y) => [...data.subarray(4 * (100 * y + x), 4 * (100 * y + x + 1))];
}

const blursIn = (layers) =>
  layers
    .filter(isGroup)
    .reduce(
      (sum, { options: { blur, mask }, children }) =>
        sum + (blur ? 1 : 0) + blursIn(mask ? [mask, ...children] : children),
      0,
    );

test('glass that fades out casts an even shadow, and has none behind it', async () => {
  const picture = await read(
    `${FIGMA}<linearGradient id="g"><stop stop-color="#fff" stop-opacity=".6"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></linearGradient>${under('drop', card(20, 20, 60, 'fill="url(#g)"'))}`,
  );
  const pixel = draw(picture);
  expect(picture.warnings).toEqual([]);
  expect(pixel(60, 50).slice(0, 3)).toEqual([255, 255, 255]);
  expect(pixel(30, 80)[3]).toBeGreaterThan(50);
  expect(pixel(70, 80)).toEqual(pixel(30, 80));
});

describe('shadows within shadows', () => {
  const nest = (id, corners, size) =>
    corners.reduceRight((inner, at) => under(id, card(at, at, size(at)) + inner), '');
  const buttons = Array.from({ length: 30 }, (_, at) =>
    under('both', card(14 + 12 * (at % 6), 14 + 14 * Math.floor(at / 6), 9)),
  ).join('');

  test.each([
    ['cards', nest('drop', [8, 17, 26, 35], (at) => 100 - 2 * at), 4],
    ['cards with inner shadows', nest('both', [8, 17, 26, 35], (at) => 100 - 2 * at), 8],
    ['buttons on a panel', under('both', card(8, 8, 84) + buttons), 62],
    ['buttons on glass', under('both', card(8, 8, 84, 'opacity=".3"') + buttons), 62],
    [
      'a card on a clipped panel',
      `<clipPath id="c">${card(8, 8, 84)}</clipPath>${under('drop', `<g clip-path="url(#c)">${card(0, 0, 100)}${under('drop', card(30, 30, 9))}${card(0, 0, 20)}</g>`)}`,
      2,
    ],
    [
      'an inner shadow on its own shape',
      `${filter('in', `<feOffset result="shape"/>${INNER}`)}${under('drop', under('in', card(8, 8, 84)))}`,
      2,
    ],
  ])('cost a blur each: %s', async (_, body, blurs) => {
    const { layers, warnings } = await read(FIGMA + body);
    expect([blursIn(layers), warnings]).toEqual([blurs, []]);
  });

  test.each([
    ['beside the panel', card(0, 0, 20)],
    ['over a hole in it', '<path fill-rule="evenodd" d="M0 0H99V99H0ZM45 45V55H55V45Z"/>'],
    [
      'on a clear part',
      '<linearGradient id="g"><stop/><stop offset=".1" stop-opacity="0"/></linearGradient><rect width="99" height="99" fill="url(#g)"/>',
    ],
  ])('a blur %s still casts one', async (_, panel) => {
    const cast = filter('cast', '<feOffset in="SourceAlpha" dx="1"/>');
    const picture = await read(cast + under('cast', panel + card(30, 30, 40, 'style="filter:blur(1px)"')));
    expect(draw(picture)(50, 50)[3]).toBe(255);
  });

  test('that spill over each other five deep are drawn, with a warning', async () => {
    const { warnings } = await read(FIGMA + nest('drop', [10, 22, 34, 46, 58], () => 25));
    expect(warnings).toEqual([expect.stringContaining('does not raise the alpha')]);
  });
});

describe('a strengthened glow', () => {
  const glow = (steps, content = card(30, 30, 40, 'fill="#38c"')) =>
    read(filter('f', `<feGaussianBlur stdDeviation="5"/>${steps}`) + under('f', content));

  test.each([1.5, 3, 20])('has %s times the alpha and its own colour, for one blur', async (gain) => {
    const picture = await glow(slope(gain));
    const [weak, strong] = [draw(await glow('')), draw(picture)];
    for (let x = 17; x < 50; x++)
      expect(Math.abs(strong(x, 50)[3] - Math.min(255, gain * weak(x, 50)[3]))).toBeLessThanOrEqual(gain + 1);
    expect(strong(35, 50).slice(0, 3)).toEqual([0x33, 0x88, 0xcc]);
    expect([blursIn(picture.layers), picture.warnings]).toEqual([1, []]);
  });

  test.each([1.5, 3])('keeps its silhouette and its ink at %s times', async (gain) => {
    const [weak, strong] = [await glow(''), await glow(slope(gain))];
    expect(strong.at(20, 20)).toBeCloseTo(weak.at(20, 20), 9);
    for (const [x, y, distance] of [
      [20, 50, 10],
      [40, 50, -10],
    ])
      expect(evaluate(inkOf(strong).field, x, y)).toBeCloseTo(distance, 6);
  });

  test.each([
    slope(3),
    '<feColorMatrix values="1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 3 0"/>',
    '<feComposite operator="arithmetic" k2="3"/>',
  ])('of two colours warns: %s', async (steps) => {
    const { warnings } = await glow(steps, card(30, 30, 20) + card(50, 50, 20, 'fill="red"'));
    expect(warnings).toEqual([expect.stringContaining('does not raise the alpha')]);
  });
});
