// One file, because the shaders with every effect take long to compile. ISOFIELD_SEEDS=n tries n random scenes.
import { box, halfPlane } from '@isofield/field';
import { group, layer } from '@isofield/scene';
import { describe, test } from 'vitest';
import { randomGroupedScene } from './groups/random.ts';
import { testAgainstResvg } from './groups/resvg.ts';
import { testWorkedValues } from './groups/worked.ts';
import { createBackends } from './trees/backends.ts';
import { expectSamePicture } from './trees/compare.ts';
import { cpuBackends, rasterizeUnpruned } from './trees/cpu-backends.ts';

const casesOf = (count) =>
  Array.from({ length: Number(process.env.ISOFIELD_SEEDS ?? count) }, (_, seed) => randomGroupedScene(seed));

const { usual, gpus, unpruned, compileFor } = createBackends();
const gpuCases = casesOf(8);
const blended = ['overlay', 'hue'].map((blendMode) => layer(box({ size: 1 }), { blendMode }));
const deepest = Array.from({ length: 16 }).reduce(
  (inner) => group([inner, ...blended], { opacity: 1 }),
  halfPlane({ normal: [0, 1] }),
);
compileFor([deepest, ...gpuCases.map(({ drawing }) => drawing)]);

describe.each(Object.entries(usual))('%s', (_, backend) => {
  testWorkedValues(backend);
  testAgainstResvg(backend);
});

describe('random groups', () => {
  test.each(gpuCases)(
    'seed $seed is the same on the GPU, pruned or not, and on the CPU',
    async ({ drawing, viewport }) => {
      const whole = await unpruned.toImage(drawing, viewport);
      for (const [name, gpu] of Object.entries(gpus))
        expectSamePicture(await gpu.toImage(drawing, viewport), whole, 1, name);
      expectSamePicture(rasterizeUnpruned(drawing, viewport), whole, 2, 'cpu');
    },
  );

  test.each(casesOf(30))(
    'seed $seed is the same on the CPU, pruned or not',
    async ({ drawing, viewport }) => {
      const larger = { ...viewport, width: 144, height: 120 };
      const [cpu] = Object.values(cpuBackends);
      expectSamePicture(await cpu.toImage(drawing, larger), rasterizeUnpruned(drawing, larger));
    },
  );
});
