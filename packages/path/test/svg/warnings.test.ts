import { expect, test } from 'vitest';
import { fromSVG } from '../../src/index.ts';
import { page, read } from './page.ts';

const square = (rest = '', inner = '') => `<rect width="10" height="10" ${rest}>${inner}</rect>`;
const STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>';
const zebra = Array.from(
  { length: 99 },
  (_, at) => `<stop offset="${at}%" stop-color="${at % 2 ? 'red' : 'blue'}"/>`,
);
const filled = (attributes, stops = STOPS, kind = 'linear') =>
  `<${kind}Gradient id="g" ${attributes}>${stops}</${kind}Gradient>${square('fill="url(#g)"')}`;
const filtered = (steps, content = square()) =>
  `<filter id="f">${steps}</filter><g filter="url(#f)">${content}</g>`;
const patterned = (size, content) =>
  `<pattern id="p" width="${size}" height="${size}">${content}</pattern>${square('fill="url(#p)"')}`;

test.each([
  ['<text>Hi</text>', 'text is left out', 0],
  ['<image href="photo.png"/>', '"photo.png" is outside the file', 0],
  ['<foreignObject/>', 'embedded HTML is left out', 0],
  ['<blob/>', '<blob> is unknown', 0],
  ['<script>alert(1)</script>', 'scripts are not run', 0],
  ['<use href="other.svg#a"/>', '"other.svg#a" is outside the file', 0],
  ['<use href="#lost"/>', 'nothing has the id "lost"', 0],
  [patterned(1, square('fill="url(#p)"')), 'refers to itself', 0],
  [patterned(0.001, filled('')), 'more than 10,000 copies', 0],
  [square('fill="url(#lost) red"'), 'nothing has the id "lost"', 1],
  [square('filter="url(#f)"'), 'nothing has the id "f"', 1],
  [square('style="filter:wobble(2px)"'), 'filter "wobble(2px)" is ignored', 1],
  [filtered('<feGaussianBlur stdDeviation="1"/><feMorphology radius="1"/>'), 'meet or fade', 1],
  [filtered('<feTurbulence/>'), 'the filter is left out, since it has an <feTurbulence>', 1],
  [filtered('<feComposite operator="arithmetic" k1="1"/>'), 'an arithmetic <feComposite>', 1],
  [filtered(`<feColorMatrix values="${'1 '.repeat(20)}"/>`), 'more to alpha than scale it', 1],
  [filtered('<feGaussianBlur stdDeviation="1"/>', square() + square('fill="red"')), 'not in linear RGB', 1],
  [
    `<mask id="m">${square('fill="gray" mask="url(#m)"')}</mask>${square('mask="url(#m)"')}`,
    'refers to itself',
    1,
  ],
  [square('style="clip-path:circle(4px)"'), 'clip-path "circle(4px)" is ignored', 1],
  [square('', '<animate attributeName="x"/>'), 'animation is left out', 1],
  [`<style>@keyframes a{to{opacity:0}} rect{animation:a 1s}</style>`, 'animation is left out', 0],
  ['<style>@import url(other.css);</style>', '@import url(other.css) is left out', 0],
  ['<style>@media print{rect{fill:none}}</style>', '@media print is left out', 0],
  ['<style>rect:odd-one{fill:none}</style>', 'the selector "rect:odd-one" is left out', 0],
  [square('style="fill red"'), 'broken CSS is left out', 1],
  [square('fill="rde"'), 'fill "rde" is ignored', 1],
  [square('x="1,5"'), 'x "1,5" is ignored', 1],
  [square('transform="rotate(1 2)"'), 'transform "rotate(1 2)" is ignored', 1],
  [square('fill="var(--lost)"'), '"var(--lost)" has no value', 1],
  [square('style="--a:var(--b);--b:var(--a);fill:var(--a)"'), '"var(--a)" has no value', 1],
  [square('style="mix-blend-mode:plus-darker"'), 'mix-blend-mode "plus-darker" is ignored', 1],
  [filled('x2=".01" spreadMethod="repeat"'), 'it repeats too often', 1],
  [filled('', zebra.join('')), 'only 64 stops', 1],
  [filled('fx="2"', STOPS, 'radial'), 'its focus is moved', 1],
  [square('stroke="red" vector-effect="non-scaling-stroke" transform="scale(1 2)"'), 'only on average', 2],
])('%s warns that %s', async (body, message, count) => {
  const { warnings, layers } = await read(body + square());
  expect(warnings).toEqual([expect.stringContaining(message)]);
  expect(layers).toHaveLength(count + 1);
});

test('a warning names the line and the element, and counts those like it', async () => {
  const { warnings } = await read(`${square()}\n\n<text id="title"/><text/>\n<text/>`);
  expect(warnings).toEqual([
    'line 3, <text id="title"> and 2 more: text is left out. Give its font, or convert it to outlines first',
  ]);
});

test('what is hidden or never used gives no warning', async () => {
  expect(
    (await read(`${square()}<defs><text/><filter/></defs><g display="none"><image/></g>`)).warnings,
  ).toEqual([]);
});

test('a sheet of symbols says why it is empty', async () => {
  expect((await read(`<symbol id="a">${square()}</symbol>`)).warnings).toEqual([
    expect.stringContaining('nothing is drawn'),
  ]);
});

test('nothing outside the file is read', async () => {
  const prolog = '<?xml-stylesheet href="a.css"?><!DOCTYPE svg [<!ENTITY other SYSTEM "other.txt">]>';
  const { warnings, scene } = await fromSVG(prolog + page(`<desc>&other;</desc>${square()}`));
  expect(warnings).toEqual([
    'the external entity &other; is not read',
    'the style sheet of <?xml-stylesheet?> is not read',
  ]);
  expect(scene.layers).toHaveLength(1);
});
