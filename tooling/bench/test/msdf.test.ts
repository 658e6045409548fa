import { readFileSync } from 'node:fs';
import { bakeAtlas } from '@isofield/bake';
import { loadFont } from '@isofield/text';
import { expect, test } from 'vitest';
import { dejaVu, measureError, picturesOf } from '../src/msdf/error.ts';

// Each budget is the least that `pnpm bench:msdf` measures for msdfgen 1.13, with any of its three colourings.
test.each([
  ['Sans', { wrong: 20_224, far: 402, worst: 6.25 }],
  ['Serif', { wrong: 33_149, far: 1056, worst: 6.5 }],
])("DejaVu %s at 32 px, magnified 16×, is as true as msdfgen's", async (name, budget) => {
  const atlas = await bakeAtlas(loadFont(readFileSync(dejaVu(name))), { size: 32, range: 4, kerning: false });
  const pictures = picturesOf(atlas);
  expect(pictures).toHaveLength(94);
  const error = measureError(dejaVu(name), 32, pictures);
  for (const measure of Object.keys(budget)) expect(error[measure], measure).toBeLessThan(budget[measure]);
});
