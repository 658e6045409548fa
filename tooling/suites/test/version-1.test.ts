// Every later release must open these files of version 1 as the first did, so never edit them or record them again.
// They hold each kind of node, function, operator and paint of that release, with each option, choice and default.
import { readFileSync } from 'node:fs';
import { evaluate } from '@isofield/field';
import { decodePNG } from '@isofield/harness';
import { rasterize } from '@isofield/raster';
import { parseScene, stringifyScene } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { expectSamePicture } from './trees/compare.ts';

const read = (name) => readFileSync(new URL(`version-1/${name}`, import.meta.url));

/** The first release did not antialias ridges. Each bevelled box has four, from the centres of its round corners inward. */
const isOnRidge = (column, row) =>
  [
    [264, 120],
    [312, 120],
    [360, 120],
    [456, 120],
    [24, 168],
  ].some(([x, y]) => {
    const [across, down] = [8 - Math.abs((column + 0.5) / 1.5 - x), 6 - Math.abs((row + 0.5) / 1.5 - y)];
    return Math.hypot(across, down) < 1.5 || (Math.abs(across - down) < 0.7 && across > 0 && across < 3.7);
  });

describe.each([
  ['as it is', (name) => parseScene(String(read(name)))],
  ['once saved again', (name) => parseScene(stringifyScene(parseScene(String(read(name)))))],
])('a file of version 1, %s,', (_, open) => {
  test('gives the recorded values', () => {
    const { probes, values } = JSON.parse(String(read('values.json')));
    const measured = open('fields.json').layers.map(({ id, field }) => [
      id,
      probes.map(([x, y, time]) => evaluate(field, x, y, { time })),
    ]);
    const recorded = Object.entries(values).map(([id, list]) => [
      id,
      list.map((value) => expect.closeTo(value, 4)),
    ]);
    expect(measured).toEqual(recorded);
  });

  test('gives the recorded picture', () => {
    const viewport = { width: 720, height: 360, bounds: [0, 0, 480, 240] };
    expectSamePicture(
      rasterize(open('paint.json'), viewport),
      decodePNG(read('paint.png')),
      2,
      '',
      isOnRidge,
    );
  });
});
