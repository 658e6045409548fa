import { circle } from '@isofield/field';
import { layer, scene } from '@isofield/scene';
import { expect, test } from 'vitest';
import { fitBounds } from '../src/drawing/view.ts';

test('a fitted view holds a glow beyond a stroke that is measured in pixels', () => {
  const paint = { stroke: { width: 10, units: 'pixels', align: 'outside' }, glow: { radius: 30 } };
  // With 10 of each 50 pixels for the stroke, the other 40 hold 40 units.
  const [, , right] = fitBounds(scene([layer(circle({ radius: 10 }), paint)]), [{}], 1e-9, 100);
  expect(right).toBeCloseTo(50, 0);
});
