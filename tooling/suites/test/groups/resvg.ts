// Groups, masks, blurs and blend modes, beside the same drawings in resvg. Edges are upright and on whole pixels, where
// resvg's own antialiasing is exact.
import { box } from '@isofield/field';
import { group, layer, scene } from '@isofield/scene';
import { LAYER } from '@isofield/scene/internal/paint';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { premultipliedAt } from '../trees/compare.ts';

const VIEW = { width: 48, height: 48, bounds: [-24, -24, 24, 24] };

const tile = (x, y, side) => box({ center: [x, y], size: side });
const TILE = (x, y, side, more) =>
  `<rect x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" ${more}/>`;

const [across, down] = [
  { from: [-20, 0], to: [20, 0], colors: ['#102030', '#e04060', '#60e0f0'] },
  { from: [0, -20], to: [0, 20], colors: ['#f0d020', '#3050c0', '#40a050'] },
].map((line) => ({ type: 'linear', ...line }));
const DEFINITIONS = Object.entries({ across, down }).map(
  ([id, { from, to, colors }]) =>
    `<linearGradient id="${id}" gradientUnits="userSpaceOnUse" x1="${from[0]}" y1="${from[1]}" x2="${to[0]}" y2="${to[1]}">${colors.map((color, at) => `<stop offset="${at / 2}" stop-color="${color}"/>`).join('')}</linearGradient>`,
);

const ground = layer(tile(-4, -4, 32), { fill: across, opacity: 0.9 });
const GROUND = TILE(-4, -4, 32, 'fill="url(#across)" opacity="0.9"');
const pair = [layer(tile(2, 2, 28), { fill: down }), layer(tile(10, 10, 20), { fill: '#d06020' })];
const PAIR = TILE(2, 2, 28, 'fill="url(#down)"') + TILE(10, 10, 20, 'fill="#d06020"');
const darkener = layer(tile(2, 2, 28), { fill: down, blendMode: 'multiply' });
const DARKENER = TILE(2, 2, 28, 'fill="url(#down)" style="mix-blend-mode:multiply"');
const stencil = layer(tile(4, 0, 24), { fill: across, opacity: 0.8 });
const STENCIL = TILE(4, 0, 24, 'fill="url(#across)" opacity="0.8"');
const REGION = 'x="-60" y="-60" width="120" height="120"';
const MASK = (type) =>
  `<mask id="m" maskUnits="userSpaceOnUse" ${REGION} mask-type="${type}">${STENCIL}</mask>`;
const BLUR = `<filter id="f" filterUnits="userSpaceOnUse" ${REGION} color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="1.5"/></filter>`;

/** Each has the most steps of 1/255 that may part the two. resvg rounds to bytes after every step, and only nears a Gaussian. */
const DRAWINGS = [
  ['opacity', group(pair, { opacity: 0.5 }), `<g opacity="0.5">${PAIR}</g>`, 2],
  [
    'a gradient that moves, turns and stretches',
    group(pair, { center: [4, -2], rotation: Math.PI / 2, scale: [0.5, -1] }),
    `<g transform="translate(4 -2) rotate(90) scale(0.5 -1)">${PAIR}</g>`,
    2,
  ],
  [
    'a clip in its own coordinates',
    group(pair, { center: [-6, 0], clip: tile(6, 4, 16) }),
    `<clipPath id="c">${TILE(6, 4, 16, '')}</clipPath><g transform="translate(-6 0)" clip-path="url(#c)">${PAIR}</g>`,
    2,
  ],
  ['a child that blends with what is below', group([darkener], { center: [0, 0] }), DARKENER, 2],
  [
    'a child that is isolated',
    group([darkener], { opacity: 1 }),
    `<g style="isolation:isolate">${DARKENER}</g>`,
    2,
  ],
  ...['alpha', 'luminance'].map((maskMode) => [
    `a mask by ${maskMode}`,
    group(pair, { mask: stencil, maskMode }),
    `${MASK(maskMode)}<g mask="url(#m)">${PAIR}</g>`,
    3,
  ]),
  [
    'a blur under a mask',
    group(pair, { blur: 1.5, mask: stencil }),
    `${BLUR}${MASK('alpha')}<g filter="url(#f)" mask="url(#m)">${PAIR}</g>`,
    12,
  ],
  ...LAYER.blendMode.choices
    .filter((mode) => mode !== 'add')
    .map((blendMode) => [
      `the blend mode ${blendMode}`,
      group(pair, { blendMode, opacity: 0.8 }),
      `<g opacity="0.8" style="mix-blend-mode:${blendMode}">${PAIR}</g>`,
      // These divide by a channel, and so magnify resvg's rounding.
      /dodge|burn|hue|saturation/.test(blendMode) ? 8 : 3,
    ]),
];

export function testAgainstResvg(backend) {
  test.each(DRAWINGS)('a group with %s is as in resvg', async (_, top, markup, steps) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-24 -24 48 48" width="48" height="48">${DEFINITIONS.join('')}${GROUND}${markup}</svg>`;
    const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
    const image = await backend.toImage(scene([ground, top]), VIEW);
    const errors = Array.from(pixels, (byte, at) => Math.abs(premultipliedAt(image, at >> 2)[at & 3] - byte));
    expect(Math.round(Math.max(...errors))).toBeLessThanOrEqual(steps);
  });
}
