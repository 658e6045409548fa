// One file, because the shaders with every effect take long to compile. ISOFIELD_SEEDS=n tries n random scenes.
import { box } from '@isofield/field';
import { parseScene, scene, stringifyScene } from '@isofield/scene';
import { STEP_NAMES, stepKindsOf } from '@isofield/scene/internal/program';
import { describe, expect, test } from 'vitest';
import { randomGlassScene } from './glass/random.ts';
import { randomGroupedScene } from './groups/random.ts';
import { testEdges } from './paint/edges.ts';
import { testPoints } from './paint/points.ts';
import { testAgainstResvg } from './paint/resvg.ts';
import { randomVaryingPaint } from './paint/varying.ts';
import { createBackends } from './trees/backends.ts';
import { expectSamePicture } from './trees/compare.ts';
import { cpuBackends, rasterizeUnpruned } from './trees/cpu-backends.ts';
import { randomPaintedScene } from './trees/random-scene.ts';
import { OPERATORS, SHAPES } from './trees/random-tree.ts';

const casesOf = (count, kinds) =>
  Array.from({ length: Number(process.env.ISOFIELD_SEEDS ?? count) }, (_, seed) =>
    randomPaintedScene(seed, { leaves: [2, 45, 6, 12][seed % 4], ...kinds }),
  );

// A software GPU runs every branch of a shader at every pixel, so its scenes have only a few kinds of kernel.
const gpuCases = casesOf(12, {
  shapes: SHAPES.filter(({ name }) => name === 'circle'),
  operators: OPERATORS.filter(({ name }) => /^(union|intersect|subtract|smoothUnion|ring|scale)$/.test(name)),
  kind: 'quadratic',
  width: 44,
});
const { usual, gpus, unpruned, compileFor } = createBackends();
compileFor([scene([box({ size: 1 })]), ...gpuCases.map(({ drawing }) => drawing)]);

describe.each(Object.entries(usual))('%s', (_, backend) => {
  testPoints(backend);
  testEdges(backend);
  testAgainstResvg(backend);
});

describe('random paint', () => {
  test('uses every kind of step, here, in groups, in glass or where paint varies', () => {
    const grouped = Array.from({ length: 8 }, (_, seed) => [
      randomGroupedScene(seed),
      randomGlassScene(seed),
      randomVaryingPaint(seed),
    ]).flat();
    const used = new Set([...gpuCases, ...grouped].flatMap(({ drawing }) => [...stepKindsOf(drawing)]));
    // The distance view takes no effects, so random paint has none.
    expect(STEP_NAMES.filter((name) => !used.has(name))).toEqual(['distance']);
  });

  test.each(gpuCases)(
    'seed $seed is the same on the GPU, pruned or not, and on the CPU',
    async ({ drawing, viewport }) => {
      const whole = await unpruned.toImage(drawing, viewport);
      for (const [name, gpu] of Object.entries(gpus))
        expectSamePicture(await gpu.toImage(drawing, viewport), whole, 1, name);
      expectSamePicture(rasterizeUnpruned(drawing, viewport), whole, 2, 'cpu');
    },
  );

  test.each(casesOf(32, { width: 92 }))(
    'seed $seed, on any shapes, is the same once saved and pruned',
    async ({ seed, drawing, viewport }) => {
      const whole = rasterizeUnpruned(drawing, viewport);
      const saved = parseScene(stringifyScene(drawing));
      for (const [name, backend] of Object.entries(cpuBackends).slice(0, seed % 8 === 0 ? 2 : 1))
        expectSamePicture(await backend.toImage(saved, viewport), whole, 1, name);
    },
  );
});
