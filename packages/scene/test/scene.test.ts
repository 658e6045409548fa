import { circle, evaluate, param, translate, union } from '@isofield/field';
import { expect, test } from 'vitest';
import { parseColor } from '../src/color.ts';
import { footprint, layer, scene, silhouette } from '../src/index.ts';
import { checkViewport } from '../src/viewport.ts';

const disc = circle({ radius: 1 });

test.each([
  ['tomato', [255, 99, 71, 255]],
  [' Teal ', [0, 128, 128, 255]],
  ['#0F08', [0, 255, 0, 136]],
  ['rgb(10 20 30 / 40%)', [10, 20, 30, 102]],
  ['hsl(240, 100%, 50%)', [0, 0, 255, 255]],
  ['oklch(1 0 0)', [255, 255, 255, 255]],
  ['color(display-p3 1 0 0)', [255, 0, 0, 255]],
  ['transparent', [0, 0, 0, 0]],
  [
    [0, 0.2, 1, 1],
    [0, 51, 255, 255],
  ],
])('reads the colour %o', (color, bytes) => {
  expect(parseColor('fill', color).map((channel) => Math.round(255 * channel))).toEqual(bytes);
});

test('a silhouette is the union of the layers', () => {
  const both = silhouette(scene([disc, layer(translate(disc, [10, 0]), { opacity: 0.1 })]));
  expect([0, 4, 10].map((x) => evaluate(both, x, 0))).toEqual([-1, 3, -1]);
  expect(silhouette(disc)).toBe(disc);
});

test('a footprint keeps each layer within its clip, and a silhouette does not', () => {
  const drawing = scene([layer(circle({ radius: 5 }), { clip: disc }), translate(disc, [10, 0])]);
  expect([0, 4, 10].map((x) => evaluate(footprint(drawing), x, 0))).toEqual([-1, 3, -1]);
  expect(evaluate(silhouette(drawing), 4, 0)).toBe(-1);
});

test('a scene gathers the parameters of its fields and its paint', () => {
  const { params } = scene([
    circle({ radius: param('radius', 1) }),
    layer(disc, { opacity: param('fade', 1) }),
  ]);
  expect([...params.keys()].sort()).toEqual(['fade', 'radius']);
});

test('layers count together toward the limit on nodes', () => {
  let large = disc;
  for (let step = 0; step < 19; step++) large = union([large, large]);
  expect(() => scene([large, large])).toThrow(/scene: \d+ nodes are past the limit/);
});

const view = { width: 4, height: 4, bounds: [0, 0, 1, 1] };

test.each([
  [() => layer(disc, { fill: 'tomatoe' }), /layer: fill must be a CSS colour, but is "tomatoe"/],
  [() => layer(disc, { opacity: 50 }), /layer: opacity must be a number from 0 to 1/],
  [() => layer(disc, { color: 'red' }), /layer: unknown option "color"/],
  [() => scene(disc), /scene: the first argument must be a list/],
  [() => scene([disc, null]), /scene: item 1/],
  [() => scene([1, 2].map((radius) => circle({ radius: param('r', radius) }))), /"r" is declared twice/],
  [() => checkViewport({ ...view, width: 2.5 }), /width must be a whole number/],
  [() => checkViewport({ ...view, height: 20_000 }), /past the limit of 16384/],
  [() => checkViewport({ ...view, bounds: [1, 0, 0, 1] }), /bounds must be a finite/],
])('%s names its cause', (build, message) => {
  expect(build).toThrow(message);
});
