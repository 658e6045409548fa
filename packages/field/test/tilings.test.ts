import fc from 'fast-check';
import { expect, test } from 'vitest';
import { circle, evaluate, repeat, repeatPolar } from '../src/index.ts';
import { opRepeat, opRepeatLimited, opRepeatMirrored, opRepeatPolar } from '../src/math.ts';

const spacing = [30, 44];
const coordinate = fc.double({ min: -300, max: 300, noNaN: true });

test.each([
  ['opRepeat', opRepeat, spacing, [0, 0], (dot) => repeat(dot, { spacing })],
  ['opRepeat along x', opRepeat, [30, 0], [0, 0], (dot) => repeat(dot, { spacing, count: [999, 1] })],
  [
    'opRepeatLimited',
    opRepeatLimited,
    [...spacing, 4, 3],
    [0, 0],
    (dot) => repeat(dot, { spacing, count: [4, 3] }),
  ],
  [
    'opRepeatMirrored',
    opRepeatMirrored,
    spacing,
    [6, -9],
    (dot) => repeat(dot, { spacing, tiling: 'mirrored' }),
  ],
  ['opRepeatPolar', opRepeatPolar, [7], [50, 0], (dot) => repeatPolar(dot, { count: 7 })],
])('%s gives the distance to the union of the copies', (_, kernel, numbers, center, copiesOf) => {
  const dot = circle({ center, radius: 5 });
  const copies = copiesOf(dot);
  const agrees = fc.property(coordinate, coordinate, (x, y) => {
    const local = [0, 0];
    kernel(x, y, ...numbers, local);
    expect(evaluate(dot, ...local)).toBeCloseTo(evaluate(copies, x, y), 9);
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});
