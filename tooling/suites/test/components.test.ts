// Seeded components that use each other, against the same functions called on the inputs themselves.
import { rasterize } from '@isofield/raster';
import { parseScene, stringifyScene } from '@isofield/scene';
import { expect, test } from 'vitest';
import { expectSamePicture } from './trees/compare.ts';
import { PARAMS, randomComponents } from './trees/random-components.ts';
import { ownParams } from './trees/reference.ts';

const seeds = Array.from({ length: Number(process.env.ISOFIELD_SEEDS ?? 40) }, (_, seed) => seed);

const draw = (drawing, params) =>
  rasterize(drawing, {
    width: 64,
    height: 64,
    bounds: [-70, -70, 70, 70],
    params: ownParams(drawing, params),
  });

test.each(seeds)('a component draws what its body written out draws, also from a file: seed %i', (seed) => {
  const { drawing, writtenOut } = randomComponents(seed);
  const text = stringifyScene(drawing);
  const reread = parseScene(text);
  expect(stringifyScene(reread)).toBe(text);
  for (const params of [{}, PARAMS]) {
    const expected = draw(writtenOut, params);
    expect(expected.data.some(Boolean)).toBe(true);
    expectSamePicture(draw(drawing, params), expected, 1);
    expectSamePicture(draw(reread, params), draw(drawing, params), 0);
  }
});
