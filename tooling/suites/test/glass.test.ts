// Backdrops and ridges, on each back end. ISOFIELD_SEEDS=n tries n random scenes.
import { describe, test } from 'vitest';
import { testExports } from './glass/exported.ts';
import { randomGlassScene } from './glass/random.ts';
import { RIDGES, testRidges } from './glass/ridges.ts';
import { EVERY_STEP, testWorkedValues } from './glass/worked.ts';
import { createBackends } from './trees/backends.ts';
import { expectSamePicture } from './trees/compare.ts';
import { rasterizeUnpruned } from './trees/cpu-backends.ts';

const cases = Array.from({ length: Number(process.env.ISOFIELD_SEEDS ?? 8) }, (_, seed) =>
  randomGlassScene(seed),
);

const { usual, gpus, compileFor } = createBackends();
compileFor([EVERY_STEP, ...Object.values(RIDGES), ...cases.map(({ drawing }) => drawing)]);

describe.each(Object.entries(usual))('%s', (_, backend) => {
  testWorkedValues(backend);
  testRidges(backend);
});

describe('in an export', testExports);

test.each(cases)(
  'seed $seed is the same on the GPU and on the CPU, pruned or not',
  async ({ drawing, viewport }) => {
    const whole = rasterizeUnpruned(drawing, viewport);
    expectSamePicture(await usual['cpu (WebAssembly)'].toImage(drawing, viewport), whole, 1, 'cpu');
    for (const [name, gpu] of Object.entries(gpus))
      expectSamePicture(await gpu.toImage(drawing, viewport), whole, 2, name);
  },
);
