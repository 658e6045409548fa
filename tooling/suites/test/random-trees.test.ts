import { definitions } from '@isofield/field/internal';
import { seededRandom } from '@isofield/harness/random';
import { layer, scene, silhouette } from '@isofield/scene';
import { kernelsOf } from '@isofield/scene/internal';
import { describe, expect, test } from 'vitest';
import { backends, unpruned } from './trees/backends.ts';
import { expectColors, expectSamePicture, expectValues } from './trees/compare.ts';
import { treeMaker } from './trees/random-tree.ts';
import { ownParams } from './trees/reference.ts';

const SEEDS = Number(process.env.ISOFIELD_SEEDS ?? 60);
const LEAVES = [2, 5, 12, 30, 70, 160];

function randomCase(seed) {
  const random = seededRandom(seed);
  const { tree, params } = treeMaker(random);
  const leaves = LEAVES[seed % LEAVES.length];
  const layers = [layer(tree(leaves), seed % 5 === 0 ? { fill: 'orchid' } : {})];
  if (seed % 4 === 0)
    layers.push(layer(tree(3), { fill: 'seagreen', opacity: seed % 8 ? 0.6 : 1 }), layer(tree(40)));
  const drawing = scene(layers, seed % 3 ? {} : { background: '#fffa' });
  const half = 20 + 70 * random();
  const [x, y] = [40 * (random() - 0.5), 40 * (random() - 0.5)];
  const bounds = [x - half, y - half * 0.75, x + half, y + half * (seed % 7 ? 0.75 : 1.5)];
  return { drawing, viewport: { width: 92, height: 69, bounds, params: ownParams(drawing, params) } };
}

const cases = Array.from({ length: SEEDS }, (_, seed) => ({ seed, ...randomCase(seed) }));

test('the trees use every kernel', () => {
  const used = new Set(cases.flatMap(({ drawing }) => [...kernelsOf(drawing)]));
  expect(used).toEqual(new Set(definitions.filter(({ type }) => type !== 'transform')));
});

describe.each(cases)('random scene $seed', ({ drawing, viewport }) => {
  test('is the same picture pruned or not, with the colours of its trees', async () => {
    const whole = await unpruned.toImage(drawing, viewport);
    expectColors(whole, drawing, viewport, 11);
    for (const backend of Object.values(backends))
      expectSamePicture(await backend.toImage(drawing, viewport), whole);
  });

  test('samples as `evaluate` does, near the shapes and far from them', async () => {
    const field = silhouette(drawing);
    const wide = { ...viewport, bounds: viewport.bounds.map((side) => 8 * side) };
    for (const backend of Object.values(backends)) {
      for (const view of [viewport, wide])
        expectValues(await backend.sample(drawing, view), field, view, { step: 7 });
    }
  });
});
