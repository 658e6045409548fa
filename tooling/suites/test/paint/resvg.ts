// The same drawings through resvg, which rasterizes outlines with a port of Skia's scan converter.
import { box, circle } from '@isofield/field';
import { layer, scene } from '@isofield/scene';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { premultipliedAt } from '../trees/compare.ts';
import { centred } from './images.ts';

/**
 * In steps of 1/255 of a premultiplied channel. resvg takes 4 rows of samples in a pixel, so its own edges are off
 * by up to an eighth.
 */
const BUDGET = { largest: 48, mean: 1, ink: 0.01 };

const disc = circle({ center: [0.3, -0.6], radius: 17.4 });
const DISC = 'circle cx="0.3" cy="-0.6" r="17.4"';
const card = box({ size: [34, 22.5], cornerRadius: 6, rotation: Math.PI / 6 });
const CARD = 'rect x="-17" y="-11.25" width="34" height="22.5" rx="6" transform="rotate(30)"';
const colors = ['tomato', 'gold', 'teal'];
const STOPS = colors.map((color, at) => `<stop offset="${at / 2}" stop-color="${color}"/>`).join('');
const gradient = (type, place) =>
  `<${type}Gradient id="g" gradientUnits="userSpaceOnUse" ${place}>${STOPS}</${type}Gradient><${DISC} fill="url(#g)"/>`;

const DRAWINGS = [
  ['a fill', layer(disc, { fill: 'teal' }), `<${DISC} fill="teal"/>`],
  [
    'a translucent fill',
    layer(card, { fill: 'tomato', opacity: 0.6 }),
    `<${CARD} fill="tomato" opacity="0.6"/>`,
  ],
  [
    'a stroke',
    layer(card, { fill: 'transparent', stroke: { color: 'navy', width: 3 } }),
    `<${CARD} fill="none" stroke="navy" stroke-width="3"/>`,
  ],
  [
    'a translucent stroke on a fill',
    layer(disc, { fill: 'gold', stroke: { color: '#00008080', width: 7 }, opacity: 0.8 }),
    `<${DISC} fill="gold" stroke="#00008080" stroke-width="7" opacity="0.8"/>`,
  ],
  [
    'a linear gradient',
    layer(disc, { fill: { type: 'linear', from: [-9, -9], to: [14, 3], colors } }),
    gradient('linear', 'x1="-9" y1="-9" x2="14" y2="3"'),
  ],
  [
    'a radial gradient',
    layer(disc, { fill: { type: 'radial', center: [2, 3], radius: 15, colors } }),
    gradient('radial', 'cx="2" cy="3" r="15"'),
  ],
  [
    'a turned, elliptical gradient with a focus',
    layer(disc, { fill: { type: 'radial', radius: [16, 8], rotation: Math.PI / 2, focus: [-3, 8], colors } }),
    gradient('radial', 'cx="0" cy="0" r="8" fx="4" fy="3" gradientTransform="rotate(90) scale(2 1)"'),
  ],
  ...['multiply', 'screen'].map((blendMode) => [
    `the blend mode ${blendMode}`,
    scene([layer(disc, { fill: '#f806' }), layer(card, { fill: '#28ac', blendMode })]),
    `<${DISC} fill="#f806"/><${CARD} fill="#28ac" style="mix-blend-mode:${blendMode}"/>`,
  ]),
];

export function testAgainstResvg(backend) {
  test.each(DRAWINGS)('%s agrees with resvg', async (_, drawing, body) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48" viewBox="-24 -24 48 48">${body}</svg>`;
    // These are premultiplied.
    const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
    const image = await backend.toImage(drawing, centred(48));
    const own = Array.from({ length: 48 * 48 }, (_, pixel) => premultipliedAt(image, pixel)).flat();
    const errors = own.map((value, at) => Math.abs(value - pixels[at]));
    const inkOf = (bytes) => bytes.reduce((total, value, at) => total + (at % 4 === 3 ? value : 0), 0);
    expect(Math.max(...errors)).toBeLessThan(BUDGET.largest);
    expect(errors.reduce((total, error) => total + error) / errors.length).toBeLessThan(BUDGET.mean);
    expect(Math.abs(inkOf(own) / inkOf(pixels) - 1)).toBeLessThan(BUDGET.ink);
  });
}
