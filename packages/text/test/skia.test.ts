import { sample } from '@isofield/raster';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { loadFont, text } from '../src/index.ts';
import { bytesOf, pathOf } from './fonts.ts';

const ASCII = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));

// From this size on Skia fills a glyph's outline, with no hinting.
const SIZE = 260;

/** How our field and Skia's fill differ: pixels on the wrong side further than one from the edge, and total ink. */
function compare(name, font, string, { axes = {}, letterSpacing = 0 } = {}) {
  const [width, height] = [Math.round(SIZE * (0.5 + 0.8 * string.length)), 340];
  const [left, baseline] = [50, 250];
  const context = createCanvas(width, height).getContext('2d');
  context.font = `${SIZE}px ${name}`;
  context.letterSpacing = `${letterSpacing * SIZE}px`;
  const settings = Object.entries({ ...(font.axes.opsz && { opsz: font.axes.opsz.default }), ...axes });
  if (settings.length > 0)
    context.fontVariationSettings = settings.map(([tag, to]) => `"${tag}" ${to}`).join(',');
  context.fillText(string, left, baseline);
  const theirs = context.getImageData(0, 0, width, height).data;

  const field = text(font, string, { size: SIZE, axes, letterSpacing, center: [left, baseline] });
  const { data } = sample(field, { width, height, bounds: [0, 0, width, height] });
  let [wrong, ourInk, theirInk] = [0, 0, 0];
  for (let at = 0; at < data.length; at++) {
    const coverage = theirs[4 * at + 3] / 255;
    // Where contours overlap, as in Inter's $, Skia leaves a faint seam of its own, down to 0.85.
    if (Math.abs(data[at]) > 1 && Math.abs(coverage - Number(data[at] < 0)) > 0.2) wrong++;
    ourInk += Math.min(Math.max(0.5 - data[at], 0), 1);
    theirInk += coverage;
  }
  return { string, wrong, inkError: Math.abs(ourInk / theirInk - 1) };
}

const differs = ({ wrong, inkError }) => wrong > 0 || !(inkError < 0.02);

function register(name) {
  expect(GlobalFonts.registerFromPath(pathOf(name), name)).toBeTruthy();
  return loadFont(bytesOf(name));
}

describe("printable ASCII agrees with Skia's fill", () => {
  test.each([
    ['inter', {}],
    ['inter', { wght: 850, opsz: 28 }],
    ['dejavu', {}],
    ['otf', {}],
  ])('%s %j', (name, axes) => {
    const font = register(name);
    expect(ASCII.map((character) => compare(name, font, character, { axes })).filter(differs)).toEqual([]);
  });
});

describe("lines agree with Skia's", () => {
  test.each([
    ['kerning', 'inter', 'AVTo', {}],
    ['a ligature', 'dejavu', 'offi', {}],
    ['spaced letters', 'dejavu', 'fiAV', { letterSpacing: 0.1 }],
    ['a combining mark', 'dejavu', 'q\u0301x', {}],
    ['joined Arabic', 'dejavu', 'سلام', {}],
    ['Hebrew in brackets among Latin', 'dejavu', 'a א(ב)ג 1', {}],
    ['WOFF', 'woff', 'g&', {}],
    ['variable CFF', 'variableOtf', 'g&', { axes: { wght: 700 } }],
  ])('%s', (_, name, string, options) => {
    expect([compare(name, register(name), string, options)].filter(differs)).toEqual([]);
  });
});
