import { contour, fitArcs } from '@isofield/contour';
import { length, subtract } from '@isofield/field/animate';
import { position } from '@isofield/field/spatial';
import { seededRandom } from '@isofield/harness/random';
import { paramsOf } from '@isofield/scene/internal/drawings';
import { expect, test } from 'vitest';
import { faultsOf, truePoints } from '../../../packages/contour/test/measure.ts';
import { SHAPES, treeMaker, typical } from './trees/random-tree.ts';

function check(field, options) {
  const truth = truePoints(field, options, 40);
  const polylines = contour(field, options);
  expect(faultsOf(field, polylines, options, truth)).toEqual([]);
  expect(faultsOf(field, fitArcs(polylines), options, truth)).toEqual([]);
  return polylines;
}

test.each(SHAPES.map((shape) => [shape.name, shape]))('the contour of %s', (_, shape) => {
  // A line of no width has no outline.
  const width = shape.options.width?.default === 0 ? { width: 6 } : {};
  const value = shape.name === 'formula' ? { value: subtract(length(position), 50) } : {};
  const field = typical(shape, [], { ...width, ...value });
  const options = { tolerance: 0.05, bounds: [-120, -120, 120, 120] };
  expect(check(field, options).length + check(field, { ...options, level: 4 }).length).toBeGreaterThan(0);
});

const seeds = Array.from({ length: Number(process.env.ISOFIELD_SEEDS ?? 30) }, (_, seed) => seed);

test.each(seeds)('the contour of random tree %i', (seed) => {
  const { tree, params } = treeMaker(seededRandom(seed));
  const field = tree(1 + (seed % 8));
  const level = [0, 0, 0, 3, -1][seed % 5];
  check(field, {
    tolerance: [0.3, 0.05][seed % 2],
    level,
    params: paramsOf(field, params),
    bounds: [-80, -70, 80, 70],
  });
});
