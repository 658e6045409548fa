import { evaluate } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { silhouette } from '@isofield/scene';
import { expect, test } from 'vitest';
import { fromSVG } from '../../src/index.ts';
import { page, SAVED } from './page.ts';

const SQUARE = '<rect width="9" height="9"/>';

/** Nine levels, each with ten copies of the one before. */
const levels = (level) => Array.from({ length: 9 }, (_, at) => level(at + 1, at)).join('');

test.each([
  ['', 'the file is empty'],
  ['logo.svg', 'this is not the text of an SVG file'],
  ['<html><body/></html>', 'the file holds a <html>'],
  [page(SQUARE).slice(0, -9), /line 1, column \d+\). The file seems to be cut short/],
  [page('\n<g></a>'), /Missing end tag for element g \(line 2/],
  [page('&nbsp;'), '&nbsp;'],
  [`<!DOCTYPE svg [<!ENTITY a "&b;"><!ENTITY b "&a;">]>${page('&a;')}`, 'the entity &a; refers to itself'],
  [`<!DOCTYPE svg [<!ENTITY a "<g/>">]>${page('&a;')}`, 'the entity &a; holds markup'],
])('a broken file is refused: %s', async (text, message) => {
  await expect(fromSVG(text)).rejects.toThrow(message);
});

test.each([
  ['\n<path id="a" d="M0 0L1 x"/>', 'line 2, <path id="a">: its path data has'],
  ['<polygon points="1 2 3"/>', 'its last point has no y'],
  ['<circle r="-1"/>', '<circle>: r is negative'],
  ['<circle r="1e30"/>', '<circle>: it is left out'],
  ['<svg viewBox="0 0 10"/>', 'viewBox "0 0 10" is ignored'],
  ['<g id="a"><use href="#a"/></g>', '<g id="a">: it refers to itself'],
  [
    '<clipPath id="a" clip-path="url(#a)"/><g clip-path="url(#a)"/>',
    '<clipPath id="a">: it refers to itself',
  ],
  [`<linearGradient id="a" href="#a"/><g fill="url(#a)">${SQUARE}</g>`, 'it refers to itself'],
])('a broken element gives a warning, and the rest is drawn: %s', async (broken, message) => {
  const { scene, warnings } = await fromSVG(page(broken + SQUARE));
  expect(evaluate(silhouette(scene), 4, 4)).toBe(-4);
  expect(warnings).toContainEqual(expect.stringContaining(message));
});

test.each([
  [
    'entities',
    `<!DOCTYPE svg [<!ENTITY e0 "ha">${levels((own, last) => `<!ENTITY e${own} "${`&e${last};`.repeat(10)}">`)}]>${page('&e9;')}`,
    '10,000,000 characters',
  ],
  [
    'variables',
    page(
      `<g style="--v0:1;${levels((own, last) => `--v${own}:${`var(--v${last})`.repeat(10)};`)}opacity:var(--v9)"/>`,
    ),
    '10,000,000 characters',
  ],
  [
    'copies',
    page(
      `<g id="g0">${SQUARE}</g>${levels((own, last) => `<g id="g${own}">${`<use href="#g${last}"/>`.repeat(10)}</g>`)}`,
    ),
    '200,000 elements',
  ],
  [
    'copies of a long path',
    page(`<path id="p" d="M0 0${'l1 1'.repeat(2000)}"/>${'<use href="#p"/>'.repeat(600)}`),
    '1,000,000 path segments',
  ],
  [
    'selectors',
    page(`<style>a${'~g'.repeat(12)}{fill:red}</style>${'<g/>'.repeat(99)}`),
    'steps to apply styles',
  ],
  [
    'dashes',
    page(`<path id="p" d="M0 0H99" stroke="red" stroke-dasharray=".01"/>${'<use href="#p"/>'.repeat(300)}`),
    'segments and dashes',
  ],
  ['broken CSS', page(`<style>a{${'b c;'.repeat(200)}}</style>`), '100 errors'],
  ['nesting', page(`${'<g>'.repeat(300)}${'</g>'.repeat(300)}`), '256 levels'],
  ['nesting past the stack', page('<g>'.repeat(100_000)), '256 levels'],
  ['length', ' '.repeat(50_000_001), '50,000,000 characters'],
])('too much is refused: %s', async (_, text, limit) => {
  const error = await fromSVG(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RangeError);
  expect(error.message).toContain(limit);
});

test.each([
  [[new Uint8Array(1)], 'the first argument must be the text of an SVG file'],
  [['', { color: 'red' }], 'unknown option "color"'],
  [['', { currentColor: 'rde' }], 'currentColor must be a CSS colour'],
  [['', { tolerance: 0 }], 'tolerance must be a number above 0'],
  [['', { maxGap: 1 }], 'maxGap needs ignorePaint'],
])('bad arguments are refused: %j', async (given, message) => {
  await expect(fromSVG(...given)).rejects.toThrow(message);
});

const BUSY =
  page(`<style>.a{fill:var(--c,red);stroke:url(#r)} g>use{opacity:.5;transform:rotate(9deg)}</style>
  <linearGradient id="l" x2="30%" spreadMethod="reflect"><stop stop-color="red"/><stop offset="1" stop-opacity="0"/></linearGradient>
  <radialGradient id="r" href="#l" r="0.5" fx="0.4" fr="0.1" gradientTransform="skewX(5)"/>
  <clipPath id="c" clipPathUnits="objectBoundingBox"><circle r="1"/></clipPath>
  <marker id="m" orient="auto" refX="1" markerWidth="3"><rect width="2" height="2" rx="1"/></marker>
  <mask id="k" x="0" width="1"><rect width="50" height="50" fill="#fff"/></mask>
  <symbol id="s" viewBox="0 0 9 9"><polygon class="a" points="0 0 9 1 4 8" stroke-width="2" stroke-dasharray="3 1"/></symbol>
  <filter id="f" x="-0.2"><feMorphology in="SourceAlpha" radius="1"/><feOffset dx="2"/><feGaussianBlur stdDeviation="2 1"/>
    <feComposite in2="SourceAlpha" operator="arithmetic" k2="-1" k3="1"/><feDropShadow dy="1" width="30"/></filter>
  <pattern id="p" width="0.3" height="0.4" patternTransform="rotate(20)"><circle r="2"/></pattern>
  <rect width="8" height="7" fill="url(#p)"/><circle r="4" filter="url(#f) blur(1px)"/>
  <g clip-path="url(#c)" transform="matrix(1 0 0 1 5 5)"><use href="#s" width="20" height="30"/></g>
  <path d="M1 1Q9 0 9 9A5 4 0 0 1 1 9Z" fill="url(#l)" mask="url(#k)" marker-mid="url(#m)"/>`);

const ODD = [
  '0',
  '-1',
  '1e-30',
  '1e30',
  '1e999',
  '50%',
  'none',
  'inherit',
  '',
  'url(#c)',
  '#s',
  'constructor',
  '__proto__',
  '(',
  '"',
  '&',
];

test('a damaged file gives a sound scene or an error of ours', async () => {
  const random = seededRandom(6);
  const pick = (list) => list[Math.floor(random() * list.length)];
  let readCount = 0;
  for (let round = 0; round < 600; round++) {
    const tokens = (round % 3 ? BUSY : pick(Object.values(SAVED))).split(/(#?[\w.]+)/);
    const numbers = [...tokens.keys()].filter((at) => /^[\d.#]/.test(tokens[at]));
    for (let edit = 0; edit <= round % 2; edit++)
      tokens[pick(random() < 0.7 ? numbers : [...tokens.keys()])] = pick(random() < 0.8 ? ODD : tokens);
    const text = tokens.join('');
    const result = await fromSVG(text, { ignorePaint: round % 5 === 0 }).catch((error) => error);
    if (result instanceof Error) {
      expect(result.message, text).toMatch(/^fromSVG: (?!.*(Cannot read|not a function|not iterable))/);
      continue;
    }
    readCount++;
    expect(
      [evaluate(silhouette(result.scene), 3, 4), ...result.viewBox, result.mmPerUnit].every(Number.isFinite),
      text,
    ).toBe(true);
  }
  expect(readCount).toBeGreaterThan(200);
});
