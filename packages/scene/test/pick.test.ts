import { box, circle, union } from '@isofield/field';
import { time } from '@isofield/field/animate';
import { expect, test } from 'vitest';
import { group, layer, scene } from '../src/index.ts';
import { pickInScene } from '../src/pick.ts';

const pair = union([
  circle({ id: 'left', center: [-20, 0], radius: 10 }),
  circle({ center: [20, 0], radius: 10 }),
]);
const ground = layer(box({ size: 200 }), { id: 'ground' });
const over = (options, x, params = {}, pixel = 0) =>
  pickInScene(scene([ground, layer(pair, options)]), x, 0, params, pixel);

test('a pick names the layer and the shape, and looks through what has neither', () => {
  expect(over({ id: 'pair' }, -20)).toEqual({ layer: 'pair', shape: 'left', path: [] });
  expect(over({ id: 'pair' }, 20)).toEqual({ layer: 'pair', path: [] });
  expect(over({}, 20)).toEqual({ layer: 'ground', path: [] });
  expect(over({}, 101)).toBeUndefined();
});

test('a stroke is picked, and what a clip hides is not', () => {
  const hits = (options, ...rest) =>
    [-31.5, -33.5, -34.5].map((x) => over(options, x, ...rest).shape === 'left');
  expect(hits({ stroke: { width: 4, align: 'inside' } })).toEqual([false, false, false]);
  expect(hits({ stroke: { width: time } }, { time: 4 })).toEqual([true, false, false]);
  expect(hits({ stroke: { width: 8, align: 'outside', units: 'pixels' } }, {}, 0.5)).toEqual([
    true,
    true,
    false,
  ]);
  const clipped = { clip: circle({ radius: 20 }) };
  expect([over(clipped, -19), over(clipped, -21)]).toMatchObject([{ shape: 'left' }, { layer: 'ground' }]);
});

test('a pick goes through groups, and lists those that have an id', () => {
  const icon = layer(circle({ center: [5, 0], radius: 2 }), {
    id: 'icon',
    stroke: [{ width: 1 }, { width: 2 }],
  });
  const button = group([box({ size: 20 }), group([icon], { scale: time })], {
    id: 'fire',
    rotation: Math.PI / 2,
  });
  const bar = group([button], { id: 'bar', center: [50, 0], scale: 2, clip: box({ size: [16, 40] }) });
  const at = (x, y, time = 1) => pickInScene(scene([ground, bar]), x, y, { time });
  expect(at(50, 15.5)).toEqual({ layer: 'icon', path: ['bar', 'fire'] });
  expect(at(50, 16.5)).toEqual({ layer: 'fire', path: ['bar', 'fire'] });
  expect(at(50, 0, 0)).toEqual({ layer: 'fire', path: ['bar', 'fire'] });
  expect(at(67, 0)).toEqual({ layer: 'ground', path: [] });
});

test('what a mask hides is not picked', () => {
  const masked = scene([group([ground], { mask: group([pair], { center: [0, 40] }) })]);
  expect([40, 0].map((y) => pickInScene(masked, 20, y, {})?.layer)).toEqual(['ground', undefined]);
});
