import { circle, halfPlane, param } from '@isofield/field';
import { defineShape } from '@isofield/field/custom';
import { layer, scene } from '@isofield/scene';
import { expect, test } from 'vitest';
import { fitBounds, probe } from '../src/index.ts';

test('fitBounds holds the paint, and leaves out what is endless', () => {
  const ground = halfPlane({ normal: [0, 1], offset: 0 });
  const picture = scene([ground, layer(circle({ radius: param('r', 1) }), { glow: { radius: 10 } })]);
  const near = (side) => [-side, -side, side, side].map((value) => expect.closeTo(value, 3));
  expect(fitBounds(picture, { params: { r: 40, time: 1 } })).toEqual(near(60));
  expect(fitBounds(picture, { margin: 0 })).toEqual(near(11));
  expect(fitBounds(ground)).toBeUndefined();
});

test('a shape that declares nothing has a box, and a closest point', () => {
  const body = [['return', ['subtract', ['hypot', 'x', 'y'], 2]]];
  const dot = defineShape({ functions: [{ name: 'dot', parameters: ['x', 'y'], body }] })();
  expect(fitBounds(dot)).toEqual([-2.4, -2.4, 2.4, 2.4].map((side) => expect.closeTo(side, 4)));
  expect(probe(dot, 3, 4)).toMatchObject({
    value: 3,
    closestPoint: [1.2, 1.6].map((one) => expect.closeTo(one, 4)),
  });
});
