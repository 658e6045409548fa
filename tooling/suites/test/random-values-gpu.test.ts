// Seeded trees of values that vary across the picture, on the GPU. Each has shaders of its own. ISOFIELD_SEEDS=n tries n.
import { silhouette } from '@isofield/scene';
import { describe, test } from 'vitest';
import { createBackends } from './trees/backends.ts';
import { expectColors, expectSamePicture, expectValues } from './trees/compare.ts';
import { randomVaryingScene } from './trees/random-scene.ts';
import { USES } from './trees/random-values.ts';

const cases = Array.from({ length: Number(process.env.ISOFIELD_SEEDS ?? USES.length) }, (_, seed) =>
  randomVaryingScene(seed, { leaves: [3, 40, 6][seed % 3], width: 44 }),
);

const { gpus, unpruned, compileFor } = createBackends();
compileFor(cases.map(({ drawing }) => drawing));

describe.each(cases)('seed $seed', ({ drawing, viewport, wide }) => {
  test('is the same picture pruned or not', async () => {
    const whole = await unpruned.toImage(drawing, viewport);
    expectColors(whole, drawing, viewport, 3);
    for (const [name, gpu] of Object.entries(gpus))
      expectSamePicture(await gpu.toImage(drawing, viewport), whole, 1, name);
  });

  test('samples as `evaluate` does', async () => {
    const field = silhouette(drawing);
    for (const [name, gpu] of Object.entries(gpus)) {
      for (const view of [viewport, wide])
        expectValues(await gpu.sample(drawing, view), field, view, { step: 7, name });
    }
  });
});
