import { box, circle, evaluate, halfPlane, param } from '@isofield/field';
import { expect, test } from 'vitest';
import { paintBounds } from '../src/bounds.ts';
import { fitScene } from '../src/fit.ts';
import { footprint, group, isGroup, layer, scene, silhouette } from '../src/index.ts';
import { checkSceneParams } from '../src/limits.ts';

const disc = circle({ radius: 10 });
const nest = (levels, options) =>
  Array.from({ length: levels }).reduce((inner) => group([inner], options), disc);

test.each([
  [() => group(disc), 'group: the first argument must be a list of layers'],
  [() => group([disc, 'red']), 'group: item 1 must be a layer, a group or a field'],
  [() => group([scene([disc])]), 'group: item 0 is a scene. To nest its layers, write group(itsName.layers)'],
  [() => group([], { fill: 'red' }), 'group: unknown option "fill"'],
  [() => group([], { blur: -1 }), 'group: blur must be a number from 0'],
  [() => group([], { mask: 1 }), 'group: mask must be a layer, a group or a field'],
  [() => group([], { clip: layer(disc) }), 'group: clip must be a field'],
  [() => group([], { matrix: [1, 0, 0, 1, 0, 0], scale: 2 }), 'give either matrix or scale'],
  [() => layer(group([])), 'must be a field, but is a layer. Take its .field, or put it in a group'],
  [() => nest(65, {}), 'nested past the limit of 64 levels'],
  [() => nest(17, { clip: disc }), 'nested past the limit of 16 levels'],
  [() => scene(Array(257).fill(nest(1, { blur: 1 }))), '257 blurred groups are past the limit of 256'],
  [
    () => Array.from({ length: 40 }).reduce((inner) => group([inner, inner]), disc),
    'nodes are past the limit',
  ],
])('a bad group names its cause: %#', (build, message) => {
  expect(build).toThrow(message);
});

test('a group is a layer, whose field is scaled, then turned, then moved, and cut by its clip alone', () => {
  const bar = layer(box({ center: [5, 0], size: [10, 2] }), {
    clip: circle({ radius: 1 }),
    stroke: { width: 9 },
  });
  const options = {
    scale: 2,
    rotation: Math.PI / 2,
    center: [100, 0],
    clip: circle({ radius: 8 }),
    mask: circle({ radius: 0.5 }),
  };
  const drawing = scene([group([bar], options)]);
  expect(drawing.layers.map((one) => [one.type, isGroup(one)])).toEqual([['layer', true]]);
  expect(evaluate(drawing.layers[0].field, 100, 19)).toBeCloseTo(3);
  expect(evaluate(silhouette(drawing), 100, -4)).toBeCloseTo(4);
  expect(evaluate(footprint(drawing), 100, 19)).toBeCloseTo(18);
});

test('a group gathers the parameters of its children, its options and its mask', () => {
  const mask = scene([circle({ radius: param('hole', 1) })], { background: param('veil', 'white') });
  const drawing = scene([group([circle({ radius: param('size', 1) })], { mask, blur: param('soft', 0) })]);
  expect([...drawing.params.keys()].sort()).toEqual(['hole', 'size', 'soft', 'veil']);
  expect(() => checkSceneParams(drawing, { veil: 'whyte' })).toThrow('param "veil"');
});

test('the box around a group allows for paint, blur, clip and mask', () => {
  const stroked = layer(disc, { stroke: { width: 2, align: 'outside' } });
  const boxOf = (options) =>
    paintBounds(group([stroked], { center: [100, 0], scale: [2, 1], ...options }), {});
  expect(boxOf({})).toEqual([76, -12, 124, 12]);
  expect(boxOf({ blur: 1 })).toEqual([70, -15, 130, 15]);
  expect(boxOf({ blur: 1, clip: box({ size: [4, 90] }), mask: box({ size: [90, 6] }) })).toEqual([
    96, -3, 104, 3,
  ]);
});

test('fitting leaves out an endless layer in a group, unless a clip gives it an end', () => {
  const children = [halfPlane({ normal: [1, 1] }), disc];
  expect(fitScene(scene([group(children)]), [{}], 0)).toEqual([-10, -10, 10, 10]);
  expect(fitScene(scene([group(children, { clip: box({ size: 60 }) })]), [{}], 0)).toEqual([
    -30, -30, 30, 30,
  ]);
});

test('a footprint has holes where a luminance mask is dark, and leaves out the shadows of filters', () => {
  const hole = group([circle({ radius: 2 })], { center: [5, 0] });
  const mask = group([
    layer(box({ size: 16 }), { fill: 'white' }),
    hole,
    circle({ center: [5, 0], radius: 1, color: 'gold' }),
  ]);
  const isCovered = (drawing) => [0, 3.5, 5, 9, 30].map((x) => evaluate(footprint(drawing), x, 0) < 0);
  expect(isCovered(group([disc], { mask, maskMode: 'luminance' }))).toEqual([
    true,
    false,
    true,
    false,
    false,
  ]);
  expect(isCovered(group([disc], { mask }))).toEqual([true, true, true, false, false]);
  const shadow = group([disc], { id: 'filter shadow', center: [30, 0] });
  expect(isCovered(scene([shadow, disc]))).toEqual([true, true, true, true, false]);
});
