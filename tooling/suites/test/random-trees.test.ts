// Seeded trees on every back end. ISOFIELD_SEEDS=n tries n of each family.
import { primitives } from '@isofield/field/internal';
import { seededRandom } from '@isofield/harness/random';
import { layer, scene, silhouette } from '@isofield/scene';
import { kernelsOf } from '@isofield/scene/internal';
import { describe, expect, test } from 'vitest';
import { createBackends } from './trees/backends.ts';
import { expectColors, expectSamePicture, expectValues } from './trees/compare.ts';
import { OPERATORS, SHAPES, treeMaker } from './trees/random-tree.ts';
import { ownParams } from './trees/reference.ts';

const SEEDS = Number(process.env.ISOFIELD_SEEDS ?? 18);
const LEAVES = [2, 5, 12, 30, 70, 160];

const named = (list, pattern) => list.filter(({ name }) => pattern.test(name));
const DOMAIN = /^(mirror|symmetry|elongate|repeat|repeatPolar|twist|bend|wave|noise|normalize)$/;

/** A shader with every kernel at once would take a software GPU minutes to compile. */
const FAMILIES = {
  blends: {
    shapes: named(SHAPES, /^(circle|box|segment|halfPlane)$/),
    operators: OPERATORS.filter(({ name }) => !DOMAIN.test(name)),
  },
  'domain operators and outlines': {
    shapes: named(SHAPES, /^(circle|box|polygon|polyline)$/),
    operators: [...named(OPERATORS, DOMAIN), ...named(OPERATORS, /^(ring|scale|morph)$/)],
  },
};

function randomCase(seed, family) {
  const random = seededRandom(seed);
  const { tree, params } = treeMaker(random, family);
  const first = tree(
    LEAVES[seed % LEAVES.length],
    undefined,
    family.operators[seed % family.operators.length],
  );
  const layers = [layer(first, seed % 5 === 0 ? { fill: 'orchid' } : {})];
  if (seed % 4 === 0)
    layers.push(layer(tree(3), { fill: 'seagreen', opacity: seed % 8 ? 0.6 : 1 }), layer(tree(40)));
  const drawing = scene(layers, seed % 3 ? {} : { background: '#fffa' });
  const half = 20 + 70 * random();
  const [x, y] = [40 * (random() - 0.5), 40 * (random() - 0.5)];
  const bounds = [x - half, y - half * 0.75, x + half, y + half * (seed % 7 ? 0.75 : 1.5)];
  return { seed, drawing, viewport: { width: 60, height: 45, bounds, params: ownParams(drawing, params) } };
}

const families = Object.entries(FAMILIES).map(([name, family]) => [
  name,
  Array.from({ length: SEEDS }, (_, seed) => randomCase(seed, family)),
]);

test('the trees use every operator', () => {
  const used = families.flatMap(([, cases]) => cases.flatMap(({ drawing }) => [...kernelsOf(drawing)]));
  const unused = primitives.filter(
    (kernel) => !['shape', 'transform'].includes(kernel.type) && !used.includes(kernel),
  );
  expect(unused.map(({ name }) => name)).toEqual([]);
});

describe.each(families)('%s', (_, cases) => {
  const { all, unpruned, compileFor } = createBackends();
  compileFor(cases.map(({ drawing }) => drawing));

  describe.each(cases)('seed $seed', ({ drawing, viewport }) => {
    test('is the same picture pruned or not, with the colours of its trees', async () => {
      const whole = await unpruned.toImage(drawing, viewport);
      expectColors(whole, drawing, viewport);
      for (const [name, backend] of Object.entries(all)) {
        expectSamePicture(
          await backend.toImage(drawing, viewport),
          whole,
          name.startsWith('cpu') ? 2 : 1,
          name,
        );
      }
    });

    test('samples as `evaluate` does, near the shapes and far from them', async () => {
      const field = silhouette(drawing);
      const wide = { ...viewport, bounds: viewport.bounds.map((side) => 8 * side) };
      for (const [name, backend] of Object.entries(all)) {
        for (const view of [viewport, wide])
          expectValues(await backend.sample(drawing, view), field, view, { step: 7, name });
      }
    });
  });
});
