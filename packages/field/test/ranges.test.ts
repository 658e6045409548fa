import { expect, test } from 'vitest';
import { narrowOperand, rangeAbout } from '../src/bounds/ranges.ts';

test('a range holds its interval after rounding to f32, however unlike the ends', () => {
  for (const [low, high] of [
    [3, 1e18],
    [-1e9, 1e-3],
    [0.1, 0.1],
  ]) {
    const out = [0, 0];
    rangeAbout(low, high, out);
    const [middle, margin] = out.map(Math.fround);
    expect(middle - margin).toBeLessThanOrEqual(low);
    expect(middle + margin).toBeGreaterThanOrEqual(high);
  }
});

// The operand is from 5 to 95, and the other from 10 to 20.
test.each([
  ['a union', [1, 1, 0], [5, 20]],
  ['a smooth union', [1, 1, 8], [5, 28]],
  ['an intersection', [-1, -1, 0], [10, 95]],
  ['a subtraction', [1, -1, 0], [-10, -10]],
  ['a blend that needs both', [1, 1, Infinity], [5, 95]],
])('an operand of %s is cut off where it is ignored', (_, blend, wanted) => {
  const out = [0, 0];
  narrowOperand(50, 45, 15, 5, ...blend, out);
  const found = [out[0] - out[1], out[0] + out[1]];
  for (const end of [0, 1]) expect(found[end]).toBeCloseTo(wanted[end], 3);
});
