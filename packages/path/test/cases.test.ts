import { evaluate } from '@isofield/field';
import { expect, test } from 'vitest';
import { fromPath } from '../src/index.ts';

test.each([
  ['M0 0H6V10H0Z M4 0H10V10H4Z', {}, 5, 5, -5],
  ['M0 0H30V30H0Z M10 10H20V20H10Z', { fillRule: 'evenodd' }, 15, 15, 5],
  ['M0 0H30V30H0Z M10 10H20V20H10Z', {}, 15, 15, -15],
  ['M0 0H10V10H0', {}, 5, 5, -5],
  ['M0 0H10', { stroke: { width: 2 } }, 5, 4, 3],
])('%s with %j at (%d, %d) is %d', (data, options, x, y, value) => {
  expect(evaluate(fromPath(data, options), x, y)).toBeCloseTo(value, 12);
});
