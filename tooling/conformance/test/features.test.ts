import { fromSVG } from '@isofield/path';
import { rasterize } from '@isofield/raster';
import { parseScene, stringifyScene } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { compare } from '../src/compare.ts';
import { fonts } from '../src/fonts.ts';
import { EFFECTS, TEXTS } from './effects.ts';
import { FEATURES, page } from './features.ts';

describe.each([...FEATURES, ...EFFECTS, ...TEXTS])('%s', (_, body, plainer = body) => {
  test('agrees with resvg', async () => {
    const { wrong, warnings, theirs } = await compare(page(body), 160, page(plainer));
    expect(theirs.data.some(Boolean)).toBe(true);
    expect({ wrong, warnings }).toEqual({ wrong: 0, warnings: [] });
  });

  test('draws the same from a scene file', async () => {
    const { scene, viewBox } = await fromSVG(page(body), { fonts });
    const draw = (drawing) =>
      Buffer.from(rasterize(drawing, { width: 32, height: 32, bounds: viewBox }).data);
    expect(draw(parseScene(stringifyScene(scene))).equals(draw(scene))).toBe(true);
  });
});
