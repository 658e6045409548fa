import {
  box,
  circle,
  evaluate,
  exclude,
  grid,
  pie,
  ring,
  smoothUnion,
  subtract,
  union,
} from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { expect, test } from 'vitest';
import { bakeMTSDF } from '../src/index.ts';

function randomField(random) {
  const between = (low, high) => low + (high - low) * random();
  const pick = (list) => list[Math.floor(random() * list.length)];
  const shape = () => {
    const placement = { center: [between(-10, 10), between(-10, 10)], rotation: between(0, 7) };
    return pick([
      () => circle({ ...placement, radius: between(2, 9) }),
      () => box({ ...placement, size: [between(1, 20), between(1, 20)] }),
      () => pie({ ...placement, radius: between(4, 12), start: 0, sweep: between(0.2, 6) }),
      () => ring(box({ ...placement, size: [10, 10] }), between(0.5, 2)),
    ])();
  };
  const blends = [subtract, exclude, (a, b) => union([a, b]), (a, b) => smoothUnion([a, b], 3)];
  return Array.from({ length: 5 }, shape).reduce((a, b) => pick(blends)(a, b));
}

test.each(Array.from({ length: 12 }, (_, seed) => seed + 1))('tangled field %i has no specks', (seed) => {
  const field = randomField(seededRandom(seed));
  const texture = bakeMTSDF(field, { width: 32, bounds: [-16, -16, 16, 16], range: [2, 4, 8][seed % 3] });
  const [median, alpha] = [grid(texture), grid({ ...texture, channel: 'alpha' })];
  const worst = { median: 0, alpha: 0 };
  for (let y = -15.5; y < 15.5; y += 0.23) {
    for (let x = -15.5; x < 15.5; x += 0.23) {
      const value = evaluate(field, x, y);
      for (const [name, baked] of Object.entries({ median, alpha }))
        if (value < 0 !== evaluate(baked, x, y) < 0) worst[name] = Math.max(worst[name], Math.abs(value));
    }
  }
  // A strip one texel wide can fall between texels' centres, and no texture can hold it.
  expect(worst.median).toBeLessThan(0.5);
  expect(worst.alpha).toBeLessThan(Math.SQRT1_2);
});
