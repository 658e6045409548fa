import { circle, closestPoint, ring, translate, union } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { describe, expect, test } from 'vitest';
import { expectSamePicture, expectValues } from './compare.ts';
import { treeMaker } from './random-tree.ts';

export const VIEW = { width: 40, height: 32, bounds: [-20, -16, 20, 16] };

/** Enough shapes, far away, to make any list a long one. */
export const padding = Array.from({ length: 33 }, (_, index) =>
  circle({ center: [5000 + index, 0], radius: 1 }),
);

export function crowdOf(shapes, seed, count, size) {
  const { shape } = treeMaker(seededRandom(seed), { spread: 56, shapes });
  return Array.from({ length: count }, () => shape(size));
}

/** A large shape with its furthest point in the middle of the view, where too small a disc would cut it off. */
export function tipOf(kind, seed) {
  const [shape] = crowdOf([kind], seed, 1, 300);
  const points = Array.from({ length: 24 }, (_, at) =>
    closestPoint(shape, 2e3 * Math.cos(at), 2e3 * Math.sin(at)),
  );
  const [[x, y] = [0, 0]] = points.filter(Boolean).sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
  return ring(union([...padding, translate(shape, [-x, -y])]), 1);
}

/** Tests long lists, by name, which the GPU bins and sifts by their shapes' discs. */
export function testCrowds({ usual, gpus, unpruned, compileFor }, fields) {
  compileFor(Object.values(fields));
  describe.each(Object.entries(fields))('%s', (_, crowded) => {
    test('looks as it does with every shape at every pixel', async () => {
      const whole = await unpruned.toImage(crowded, VIEW);
      expect(whole.data.some((value) => value > 0)).toBe(true);
      for (const [name, gpu] of Object.entries(gpus))
        expectSamePicture(await gpu.toImage(crowded, VIEW), whole, 1, name);
    });

    test('samples as `evaluate` does', async () => {
      const wide = { ...VIEW, bounds: VIEW.bounds.map((side) => 3 * side) };
      expectValues(await usual.gpu.sample(crowded, wide), crowded, wide, { step: 11 });
    });
  });
}
