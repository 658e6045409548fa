// Seeded trees on the GPU. ISOFIELD_SEEDS=n tries n of each family, and a family of everything besides.
import { round, union } from '@isofield/field';
import { primitives } from '@isofield/field/internal/tree';
import { silhouette } from '@isofield/scene';
import { toScene } from '@isofield/scene/internal/drawings';
import { kernelsOf } from '@isofield/scene/internal/program';
import { describe, expect, test } from 'vitest';
import { createBackends } from './trees/backends.ts';
import { expectColors, expectSamePicture, expectValues } from './trees/compare.ts';
import { crowdOf, testCrowds, tipOf } from './trees/crowds.ts';
import { randomScene } from './trees/random-scene.ts';
import { OPERATORS, SHAPES } from './trees/random-tree.ts';
import { hasColorTie } from './trees/reference.ts';

const SEEDS = Number(process.env.ISOFIELD_SEEDS ?? 0);

const named = (list, names) => list.filter(({ name }) => new RegExp(`^(${names})$`).test(name));

function casesOf(count, kinds) {
  return Array.from({ length: SEEDS || count }, (_, seed) => {
    const leaves = [2, 45, 5, 12, 30, SEEDS ? 160 : 70][seed % 6];
    const top = kinds.operators[seed % kinds.operators.length];
    return randomScene(seed, { leaves, top, width: SEEDS ? 92 : 44, ...kinds });
  });
}

// A software GPU runs every branch of a shader at every pixel, so each family has only a few kinds of kernel.
const OPERATOR_FAMILIES = [
  [
    'circle|box|segment|halfPlane',
    'union|intersect|subtract|exclude|smooth.*|round|ring|invert|translate|rotate|scale|transform',
    24,
  ],
  ['circle', '(chamfer|stairs).*|groove|engrave|morph|normalize', 10],
  ['circle', 'columns.*|tongue|pipe', 5],
  ['circle|polygon|polyline', 'repeat.*|mirror|symmetry|elongate', 6],
  ['outline|polygon', 'union|intersect|subtract|smoothUnion|ring|invert', 6],
  ['grid', 'smoothUnion|subtract|round|scale|mirror', 4],
  ['circle', 'twist|bend|wave|noise', 5],
].map(([shapeNames, name, count]) => {
  const kinds = { shapes: named(SHAPES, shapeNames), operators: named(OPERATORS, name) };
  return { name, cases: casesOf(count, { ...kinds, kind: SEEDS ? undefined : 'quadratic' }) };
});

const SMOOTH = named(OPERATORS, 'smooth.*');
const BLEND_KINDS = SMOOTH[0].options.kind.choices;
const SHARES = 2 * BLEND_KINDS.length;

// These share out every shape and every kind of smooth blend. Their shaders also serve to test each shape's disc.
const SHAPE_FAMILIES = Array.from({ length: SHARES }, (_, share) => {
  const shapes = SHAPES.filter((_, index) => index % SHARES === share);
  const kind = BLEND_KINDS[share % BLEND_KINDS.length];
  const crowds = Array.from({ length: SEEDS || 1 }, (_, seed) =>
    shapes.flatMap((shape) => [
      [`a crowd of ${shape.name} ${seed}`, round(union(crowdOf([shape], seed, 40, [4, 2][seed % 2])), 0.3)],
      [`the tip of ${shape.name} ${seed}`, tipOf(shape, seed)],
    ]),
  );
  return {
    name: `${kind}: ${shapes.map(({ name }) => name)}`,
    cases: casesOf(SMOOTH.length, { shapes, operators: SMOOTH, kind }),
    crowds: Object.fromEntries(crowds.flat()),
  };
});

const FAMILIES = [
  ...OPERATOR_FAMILIES,
  ...SHAPE_FAMILIES,
  ...(SEEDS ? [{ name: 'everything', cases: casesOf(SEEDS, { operators: OPERATORS }) }] : []),
];

test('the trees use every kernel', () => {
  const drawings = FAMILIES.flatMap(({ cases, crowds = {} }) => [
    ...cases.map(({ drawing }) => drawing),
    ...Object.values(crowds).map((crowd) => toScene(crowd)),
  ]);
  const used = new Set(drawings.flatMap((drawing) => [...kernelsOf(drawing)]));
  const unused = primitives.filter((kernel) => kernel.type !== 'transform' && !used.has(kernel));
  expect(unused.map(({ name }) => name)).toEqual([]);
});

describe.each(FAMILIES)('$name', ({ cases, crowds }) => {
  const backends = createBackends();
  const { gpus, usual, unpruned, compileFor } = backends;
  compileFor(cases.map(({ drawing }) => drawing));
  if (crowds) testCrowds(backends, crowds);

  describe.each(cases)('seed $seed', ({ drawing, viewport, wide }) => {
    test('is the same picture pruned or not, and on the CPU', async () => {
      const whole = await unpruned.toImage(drawing, viewport);
      expectColors(whole, drawing, viewport, 5);
      for (const [name, gpu] of Object.entries(gpus))
        expectSamePicture(await gpu.toImage(drawing, viewport), whole, 1, name);
      const isTied = (column, row) => hasColorTie(drawing, viewport, column, row);
      for (const [name, backend] of Object.entries(usual)) {
        if (name !== 'gpu')
          expectSamePicture(await backend.toImage(drawing, viewport), whole, 2, name, isTied);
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
