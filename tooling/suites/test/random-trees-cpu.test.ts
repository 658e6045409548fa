// Seeded trees of every shape and operator at once. ISOFIELD_SEEDS=n tries n of them.
import { primitives } from '@isofield/field/internal/tree';
import { silhouette } from '@isofield/scene';
import { toScene } from '@isofield/scene/internal/drawings';
import { demandsOf, kernelsOf, Program } from '@isofield/scene/internal/program';
import { expect, test } from 'vitest';
import { expectColors, expectSamePicture, expectValues } from './trees/compare.ts';
import { cpuBackends, rasterizeUnpruned } from './trees/cpu-backends.ts';
import { randomScene } from './trees/random-scene.ts';
import { OPERATORS } from './trees/random-tree.ts';

const LEAVES = [2, 5, 12, 30, 70, 160, 3];

const cases = Array.from({ length: Number(process.env.ISOFIELD_SEEDS ?? 3 * OPERATORS.length) }, (_, seed) =>
  randomScene(seed, {
    leaves: LEAVES[seed % LEAVES.length],
    top: OPERATORS[seed % OPERATORS.length],
    width: 92,
  }),
);

test('the trees use every kernel', () => {
  const used = new Set(cases.flatMap(({ drawing }) => [...kernelsOf(drawing)]));
  expect(primitives.filter((kernel) => kernel.type !== 'transform' && !used.has(kernel))).toEqual([]);
});

test('no program goes beyond the demands of its scene', () => {
  for (const { drawing, viewport } of cases) {
    const demands = demandsOf(toScene(drawing));
    for (const params of [undefined, viewport.params]) {
      const { leafCount, stack } = new Program(toScene(drawing), params);
      expect(leafCount).toBeLessThanOrEqual(demands.leafCount);
      expect(stack).toBeLessThanOrEqual(demands.stack);
    }
  }
});

test.each(cases)(
  'seed $seed is the same pruned or not, and as `evaluate` has it',
  async ({ seed, drawing, viewport, wide }) => {
    const whole = rasterizeUnpruned(drawing, viewport);
    expectColors(whole, drawing, viewport, 29);
    const field = silhouette(drawing);
    // The two differ only in their kernels, and JavaScript's are far slower.
    for (const [name, backend] of Object.entries(cpuBackends).slice(0, seed % 5 === 0 ? 2 : 1)) {
      expectSamePicture(await backend.toImage(drawing, viewport), whole, 1, name);
      for (const view of [viewport, wide])
        expectValues(await backend.sample(drawing, view), field, view, { step: 19, name });
    }
  },
);
