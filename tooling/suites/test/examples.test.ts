import { readdirSync, readFileSync } from 'node:fs';
import { exportShader } from '@isofield/engines';
import * as kit from '@isofield/kit';
import { rasterize } from '@isofield/raster';
import { parseComponents, parseScene, stringifyComponents } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { expectSamePicture } from './trees/compare.ts';

const FOLDER = new URL('../../../examples/', import.meta.url);
/** The examples of the first release, which had no components. */
const FIRST = new URL('../../../packages/scene/test/fixtures/v1/examples/', import.meta.url);
const STILL = ['badge.json', 'double-ringed-box.json', 'melt.json', 'night.json'];
const VIEW = { width: 80, height: 60, bounds: [-200, -150, 200, 150] };
const HUD_VIEW = { width: 320, height: 180, bounds: [-480, -270, 480, 270] };

const read = (name, folder = FOLDER) => readFileSync(new URL(name, folder), 'utf8');

describe.each(readdirSync(FOLDER).filter((name) => name.endsWith('.json')))('%s', (name) => {
  const scene = parseScene(read(name));
  const view = name === 'hud.json' ? HUD_VIEW : VIEW;
  const draw = (params) => new Uint32Array(rasterize(scene, { ...view, params }).data.buffer);
  const changedBy = (params) => {
    const first = draw({ time: 0.3 });
    return draw({ time: 0.3, ...params }).filter((pixel, at) => pixel !== first[at]).length;
  };

  test('draws, and moves unless it is a still', () => {
    expect(new Set(draw({})).size).toBeGreaterThan(50);
    expect(changedBy({ time: 1.45 }) > 100).toBe(!STILL.includes(name));
  });

  test('changes with each parameter', () => {
    for (const { name, value, min, max } of scene.params.values()) {
      if (name === 'time') continue;
      const other =
        typeof value === 'number'
          ? min + 0.87 * (max - min)
          : typeof value === 'string'
            ? 'olive'
            : value.map((number) => number + 9);
      expect(changedBy({ [name]: other }), name).toBeGreaterThan(10);
    }
  });
});

test.each(readdirSync(FIRST))('%s keeps to its flat original', (name) => {
  const [built, flat] = [FOLDER, FIRST].map((folder) => parseScene(read(name, folder)));
  expect(new Map(built.params)).toEqual(new Map(flat.params));
  // Its two tubes are now drawn one after the other, so their glows overlap in another order.
  if (name === 'neon-sign.json') return;
  for (const time of [0, 1.45, 2.6]) {
    const [one, other] = [built, flat].map((scene) => rasterize(scene, { ...VIEW, params: { time } }));
    expectSamePicture(one, other, 2);
  }
});

describe('the HUD', () => {
  // To mend this after a change to the kit, put what `stringifyComponents` writes for that component into the file.
  test("holds today's kit", () => {
    const copies = Object.values(parseComponents(read('hud.json'))).filter(({ name }) => name in kit);
    expect(copies.length).toBeGreaterThan(12);
    for (const copy of copies)
      expect(stringifyComponents([copy])).toBe(stringifyComponents([kit[copy.name]]));
  });

  test('exports a part at a time', () => {
    for (const part of parseScene(read('hud.json')).layers)
      expect(Object.values(exportShader(part, { target: 'glsl' }).files)[0]).toMatch(/vec4 draw[A-Z]\w+\(/);
  });
});
