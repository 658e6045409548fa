import { box, circle, union } from '@isofield/field';
import { time } from '@isofield/field/animate';
import { expect, test } from 'vitest';
import { layer, scene } from '../src/index.ts';
import { pickInScene } from '../src/pick.ts';

const pair = union([
  circle({ id: 'left', center: [-20, 0], radius: 10 }),
  circle({ center: [20, 0], radius: 10 }),
]);
const ground = layer(box({ size: 200 }), { id: 'ground' });
const over = (options, x, params = {}, pixel = 0) =>
  pickInScene(scene([ground, layer(pair, options)]), x, 0, params, pixel);

test('a pick names the layer and the shape, and looks through what has neither', () => {
  expect(over({ id: 'pair' }, -20)).toEqual({ layer: 'pair', shape: 'left' });
  expect(over({ id: 'pair' }, 20)).toEqual({ layer: 'pair' });
  expect(over({}, 20)).toEqual({ layer: 'ground' });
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
  expect([over(clipped, -19), over(clipped, -21)]).toEqual([{ shape: 'left' }, { layer: 'ground' }]);
});
