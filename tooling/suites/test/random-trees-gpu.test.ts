// Seeded trees on the GPU. ISOFIELD_SEEDS=n tries n of each family, and a family of everything besides.
import { primitives } from '@isofield/field/internal';
import { silhouette } from '@isofield/scene';
import { kernelsOf } from '@isofield/scene/internal';
import { describe, expect, test } from 'vitest';
import { createBackends } from './trees/backends.ts';
import { expectColors, expectSamePicture, expectValues } from './trees/compare.ts';
import { randomScene } from './trees/random-scene.ts';
import { OPERATORS, SHAPES } from './trees/random-tree.ts';

const SEEDS = Number(process.env.ISOFIELD_SEEDS ?? 0);

const named = (list, names) => list.filter(({ name }) => new RegExp(`^(${names})$`).test(name));

// A software GPU runs every branch of a shader at every pixel, so each family has only a few kinds of kernel.
const FAMILIES = [
  [
    'circle|box|segment|halfPlane',
    'union|intersect|subtract|exclude|smooth.*|round|ring|invert|translate|rotate|scale|transform',
    24,
  ],
  ['circle', '(chamfer|stairs).*|groove|engrave|morph|normalize', 10],
  ['circle|polygon|polyline', 'repeat.*|mirror|symmetry|elongate', 6],
  ['outline|polygon', 'union|intersect|subtract|smoothUnion|ring|invert', 6],
  ['grid', 'smoothUnion|subtract|round|scale|mirror', 4],
  ['circle', 'twist|bend|wave|noise', 5],
  ...(SEEDS ? [['.*', '.*', 0]] : []),
].map(([shapeNames, operatorNames, seeds]) => {
  const [shapes, operators] = [named(SHAPES, shapeNames), named(OPERATORS, operatorNames)];
  const cases = Array.from({ length: SEEDS || seeds }, (_, seed) => {
    const leaves = [2, 45, 5, 12, 30, SEEDS ? 160 : 70][seed % 6];
    const top = operators[seed % operators.length];
    return randomScene(seed, { leaves, top, shapes, operators, hasKinds: SEEDS > 0, width: SEEDS ? 92 : 44 });
  });
  return { name: operatorNames, cases };
});

test('the trees use every operator, in its plain kind', () => {
  const used = new Set(
    FAMILIES.flatMap(({ cases }) => cases.flatMap(({ drawing }) => [...kernelsOf(drawing)])),
  );
  const unused = primitives.filter(
    (kernel) => !['shape', 'transform'].includes(kernel.type) && !used.has(kernel),
  );
  expect(unused.filter(({ name }) => !/^(cubic|quartic|circular|exponential)/.test(name))).toEqual([]);
});

describe.each(FAMILIES)('$name', ({ cases }) => {
  const { gpus, usual, unpruned, compileFor } = createBackends();
  compileFor(cases.map(({ drawing }) => drawing));

  describe.each(cases)('seed $seed', ({ drawing, viewport, wide }) => {
    test('is the same picture pruned or not, and on the CPU', async () => {
      const whole = await unpruned.toImage(drawing, viewport);
      expectColors(whole, drawing, viewport);
      for (const [name, gpu] of Object.entries(gpus))
        expectSamePicture(await gpu.toImage(drawing, viewport), whole, 1, name);
      for (const [name, backend] of Object.entries(usual)) {
        if (name !== 'gpu') expectSamePicture(await backend.toImage(drawing, viewport), whole, 2, name);
      }
    });

    test('samples as `evaluate` does, near the shapes and far from them', async () => {
      const field = silhouette(drawing);
      for (const [name, gpu] of Object.entries(gpus)) {
        for (const view of [viewport, wide])
          expectValues(await gpu.sample(drawing, view), field, view, { step: 7, name });
      }
    });
  });
});
